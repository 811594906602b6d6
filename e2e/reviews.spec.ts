// What follows a stop, off the straight path: a conversation that is cut short, edited checks and a forgotten key.

import { lockedServer } from "./support/locked-server";
import { connect, modelServer, says } from "./support/model";
import { button, expectAccessible, openScenario, region, run, status, turns } from "./support/page";
import { expect, test } from "./support/test";

const setup = (page) => region(page, "Setup");
const openChecks = (page) =>
  setup(page)
    .getByRole("button", { name: /^Checks/ })
    .click();

async function addConnection(page, picker, url, key) {
  const dialog = page.getByRole("dialog", { name: "Connect a model" });
  await page.getByRole("combobox", { name: picker }).selectOption({ label: "Add a connection…" });
  await dialog.getByLabel("Address").fill(url);
  await dialog.getByLabel("API key").fill(key);
  await dialog.getByLabel("Model", { exact: true }).fill("large");
  await button(page, "Use this model").click();
  await expect(dialog).toBeHidden();
}

async function enterKey(page, url, key) {
  await button(page, "Enter the key").click();
  await expect(page.getByRole("dialog")).toContainText(new URL(url).origin);
  await expectAccessible(page);
  await page.getByRole("dialog").getByLabel("API key").fill(key);
  await page.keyboard.press("Enter");
}

test("a conversation that is cancelled is not shown as finished until it has been heard out @extended", async ({
  page,
}) => {
  const replies = [says("Which order?"), new Promise(() => {}), says("A-104."), says("Refunded.")];
  const { url } = await modelServer(() => replies.shift());
  await openScenario(page, { user: [{ simulate: "You want a refund.", turns: 1 }] });
  await expect(button(setup(page), "Checks simulated user")).toBeVisible();
  await connect(page, url);

  await run(page, "Simulating the user…");
  await expect.poll(() => replies.length).toBe(2);
  await button(region(page, "Timeline"), "Cancel").click();
  await expect(status(page)).toHaveText("Conversation unfinished");
  await page.getByRole("link", { name: "Runs", exact: true }).click();
  await expect(page.getByRole("list", { name: "Runs" })).toContainText("Conversation unfinished");

  await page.goBack();
  await button(page, "Go on with it").click();
  await expect(status(page)).toHaveText("Finished: final answer");
  await expect(region(page, "Context")).toContainText("User's message");
});

test("Setup says when the results on show are those of other checks @extended", async ({ page }) => {
  await openScenario(page, { script: [{ say: "Hello." }], expect: { answerContains: "Hello" } });
  await run(page, "1 of 1 check passed");
  await expect(setup(page)).not.toContainText("other checks");

  await openChecks(page);
  await page.getByRole("textbox", { name: "The answer contains" }).fill("Goodbye");
  await page.keyboard.press("Escape");
  await expect(setup(page)).toContainText("The open run has other checks");

  await setup(page).getByRole("textbox", { name: "System prompt" }).fill("Be brief.");
  await expect(setup(page)).toContainText("The run and its forks keep the checks");
  await button(setup(page), "Reset").click();
  await button(page, "Start a new run").click();
  await expect(status(page)).toHaveText("Finished · 1 of 1 check failed");
  await expect(setup(page)).not.toContainText("other checks");
});

test("a judge's key that a reload forgot is entered where the check failed @extended", async ({ page }) => {
  const { url } = await lockedServer("sesame", () => says('{ "pass": true, "reason": "It is kind." }'));
  await openScenario(page, { script: [{ say: "Hello." }], expect: { rubric: "It is polite." } });
  await openChecks(page);
  await addConnection(page, "Judge and simulated user", url, "sesame");
  await page.reload();

  await run(page, "1 of 1 check not judged");
  await enterKey(page, url, "sesame");
  await expect(status(page)).toHaveText("Finished · 1 of 1 check passed");
});

test("a planner's key that a reload forgot is entered where its call failed @extended", async ({ page }) => {
  const plan = { goal: "Greet", steps: [{ id: "greet", title: "Say hello", dependsOn: [] }] };
  const { url } = await lockedServer("sesame", () => says(JSON.stringify(plan)));
  await openScenario(page, { loop: "plan-execute", lanes: { greet: [{ say: "Hello." }] }, script: [{ say: "Done." }] });
  await addConnection(page, "Planner", url, "sesame");
  await page.reload();

  await run(page, /error/i);
  await enterKey(page, url, "sesame");
  await expect(turns(page)).toContainText("Done.");
});
