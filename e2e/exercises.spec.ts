// What a learner sees of an exercise. src/runner/exercise.test.ts tries each lesson's right and wrong answers.

import { readdirSync } from "node:fs";
import { button, expectAccessible, region, tab, turns, type } from "./support/page";
import { expect, test } from "./support/test";

const ONLY_FIRST_CALL = `export default async ({ task, model, tools }) => {
  const messages = [{ role: "user", content: task }];
  while (true) {
    const reply = await model({ messages, tools: tools.list });
    if (!reply.tool_calls) return reply.content;
    const [call] = reply.tool_calls;
    messages.push(reply, { role: "tool", tool_call_id: call.id, content: await tools.call(call) });
  }
};`;

const editor = (page) => page.getByRole("textbox");
const verdict = (page) => page.getByRole("status");

async function attempt(page, lesson, text) {
  await page.goto(`./#/learn/${lesson}/99`);
  await type(editor(page), text);
  await button(page, "Check").click();
}

for (const file of readdirSync("src/scenarios/lessons")) {
  const lesson = file.replace(/^\d+-|\.yaml$/g, "");
  const tag = lesson === "agent-loop" ? [] : "@extended";

  test(`the exercise of ${lesson} fails as given and passes with its solution`, { tag }, async ({ page }) => {
    await page.goto(`./#/learn/${lesson}/99`);
    await expect(verdict(page)).toContainText("as given");
    await button(page, "Check").click();
    await expect(page.getByRole("alert").first()).toBeVisible();

    for (const name of ["Hint", "Hint", "Show the solution", "Check"]) await button(page, name).click();
    await expect(verdict(page)).toContainText("That works.");
  });
}

test("a failed case opens at its line and turn, here and in the Playground", async ({ page }) => {
  await attempt(page, "build-calling", ONLY_FIRST_CALL);

  await expect(button(page, "One call: passed")).toBeVisible();
  await expect(button(page, "Two calls at once: failed")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByRole("alert")).toContainText("call_2 is not followed by its result");
  await expect(page.locator(".cm-lit-line")).toContainText("await model(");
  await expect(region(page, "The run").locator("[aria-current]")).toContainText("Model 2");
  await expectAccessible(page);

  await tab(page, "What the model reads");
  await expect(region(page, "The run")).toContainText("24 °C");
  await expect(region(page, "The run")).not.toContainText("17 °C");

  await button(page, "Never stops: failed").click();
  await expect(page.getByRole("alert")).toContainText("Turn 7");

  await button(page, "Open in the Playground").click();
  await expect(turns(page).locator("[aria-current]")).toContainText("Model 7");
  await expect(page.locator(".cm-content")).toContainText("const [call] = reply.tool_calls;");
});

test("an attempt that cannot be run is told why, at its line and in the page's language @extended", async ({
  page,
}) => {
  await attempt(page, "build-calling", ONLY_FIRST_CALL.replace("const [call] = reply.", "const [call] = answer."));
  await expect(page.getByRole("alert")).toContainText("answer is not defined");
  await expect(page.locator(".cm-failed-line")).toContainText("answer.tool_calls");

  await attempt(page, "build-calling", ONLY_FIRST_CALL.replace("reply.content;", "reply.content；"));
  await expect(page.getByRole("alert")).toHaveText("Line 5 has the full-width or curly ； where the plain ; belongs.");

  await attempt(page, "agent-loop", "```\n3\n```");
  await expect(page.getByRole("alert")).toContainText("Line 1 has ```");
  await expect(verdict(page)).toHaveText("Cases passed: 0 of 2.");

  await attempt(page, "agent-loop", "0");
  await button(page, "中文").click();
  await expect(page.getByRole("alert")).toContainText("不能使用这个值");
  await expect(page.getByRole("alert")).not.toContainText(/[a-z]{4}/i);
});

test("a verdict survives a reload, lapses with an edit, and clears on a Reset that can be undone @extended", async ({
  page,
}) => {
  await attempt(page, "agent-loop", "100");
  await expect(page.getByRole("alert")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("alert")).toBeVisible();

  await attempt(page, "agent-loop", "3");
  await expect(verdict(page)).toContainText("That works.");
  await page.reload();
  await expect(verdict(page)).toContainText("That works.");

  await type(editor(page), "7");
  await expect(verdict(page)).toContainText("edited this since");

  await button(page, "Reset").click();
  await expect(editor(page)).toHaveText("1");
  await expect(verdict(page)).toContainText("as given");

  await button(page, "Undo").click();
  await expect(editor(page)).toHaveText("7");
});
