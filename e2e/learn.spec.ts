// A lesson from the list to its end. present.spec.ts looks at every step, and exercises.spec.ts at the exercises.

import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { button, expectAccessible, importFile, region, turns } from "./support/page";
import { expect, test } from "./support/test";

const heading = (page) => page.getByRole("heading", { level: 2 }).first();

test("a lesson is walked from the list to its end", async ({ page }) => {
  const { lesson, steps, question } = parse(readFileSync("src/scenarios/lessons/04-hooks.yaml", "utf8"));
  await page.goto("./#/learn");
  await page.getByRole("link", { name: lesson.en }).click();

  for (const { say, show } of steps) {
    await expect(heading(page)).toHaveText(say.en);
    await expect(
      show === "request" ? page.getByRole("tabpanel", { name: "Messages" }) : turns(page).locator("[aria-current]"),
    ).toBeVisible();
    await page.keyboard.press("PageDown");
  }

  await button(page, question.choices[question.answer - 1].en).click();
  await expect(page.getByRole("status")).toContainText(question.because.en);
  await expectAccessible(page);
  await button(page, "Next").click();

  for (const name of ["Hint", "Hint", "Show the solution", "Check"]) await button(page, name).click();
  await expect(page.getByRole("status")).toContainText("The lesson is finished.");

  await page.getByRole("link", { name: "All lessons" }).click();
  await expect(page.getByRole("link", { name: lesson.en })).toContainText("Finished");
});

test("a step is kept over a change of language, presented in large type, shared, and opened in the Playground", async ({
  page,
}) => {
  await page.goto("./#/learn/two-protocols/3");
  await button(page, "中文").click();
  await expect(heading(page)).toContainText("从文字里找出调用");
  await button(page, "English").click();

  await button(page, "Present").click();
  await expect(region(page, "ReAct").locator("mark").first()).toHaveCSS("font-size", /^20/);
  await button(page, "Share this step").click();
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/#\/learn\/two-protocols\/3$/);
  await page.keyboard.press("Escape");

  await button(page, "Open in the Playground").click();
  await expect(turns(page).locator("[aria-current]")).toContainText("Model 1");
});

test("a step opens the tools that it names, and one that names nothing shows what was left out @extended", async ({
  page,
}) => {
  const steps = [
    { say: "A schema.", turn: 1, phase: "request", show: "request", highlight: ['"parameters"'] },
    { say: "A full budget.", turn: 9, phase: "request", show: "context" },
  ];
  const lesson = { ...parse(readFileSync("src/scenarios/lessons/08-context.yaml", "utf8")), steps };

  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto("./#/learn");
  await importFile(page, "mine.json", JSON.stringify(lesson));
  await button(page, "Start the lesson").click();
  await button(page, "Present").click();
  await expect(page.getByText('"parameters"')).toBeVisible();

  await button(page, "Next").click();
  await expect(region(page, "Context").getByText("over budget").last()).toBeInViewport();
});
