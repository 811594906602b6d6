// Summaries on the page: what one replaced, the switch, the script and the prompt, and a summary that fails.

import { button, expectAccessible, open, region, run, status, turns } from "./support/page";
import { expect, test } from "./support/test";

test("Context shows a summary, what it replaced and its call, and offers a fork that trims instead", async ({
  page,
}) => {
  await open(page, "compaction");
  await run(page);
  const context = region(page, "Context");

  await context.getByRole("button", { name: /^Summary.*saves ≈\d+/ }).click();
  await expect(context).toContainText("The left oven burnt 34 loaves");
  await expect(context).toContainText(/instead of 12 sources of about \d+ tokens/);
  await expectAccessible(page);

  await button(context, "Show what it replaced").click();
  await context.getByRole("button", { name: "Result: view_file summarised" }).first().click();
  await expect(context).toContainText("Thursday. We opened at five");

  await button(context, "12 summarised").click();
  await context.getByRole("button", { name: /^Summary/ }).click();
  await button(context, "Go to its call").click();
  await expect(context).toContainText(/Summary · ≈\d+ of 700/);

  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await context.getByLabel("Summarise", { exact: true }).uncheck();
  await button(context, "Fork with the change from turn 1").click();

  await expect(context.getByRole("button", { name: /sources left out/ })).toBeVisible();
  await expect(status(page)).toContainText("Finished");
  await expect(context).not.toContainText("summarised");
});

test("an edited summary and prompt are used, and trimming takes over when the summaries run out @extended", async ({
  page,
}) => {
  await open(page, "compaction");
  const [setup, context, dialog] = [region(page, "Setup"), region(page, "Context"), page.getByRole("dialog")];

  await setup.getByRole("button", { name: /^Script/ }).click();
  await dialog.getByLabel("Text of summary 1").fill("Only loaves so far.");
  await button(dialog, "Remove summary 2").click();
  await page.keyboard.press("Escape");
  await setup.getByRole("button", { name: /^Prompts/ }).click();
  await dialog.getByLabel("Summarising old turns").fill("Be terse.");
  await page.keyboard.press("Escape");
  await run(page);

  await expect(turns(page)).toContainText("The script has no summary left");
  await expect(context).toContainText("The summary failed, so old turns were trimmed.");
  await context.getByRole("button", { name: /^Summary/ }).click();
  await expect(context).toContainText("Only loaves so far.");

  await button(context, "See why").click();
  await context.getByRole("button", { name: /^Instructions/ }).click();
  await expect(context).toContainText("Be terse.");
});

test("a sub-agent's result says what its caller was spared, and leads to the sub-agent's context @extended", async ({
  page,
}) => {
  await open(page, "sub-agent");
  await run(page);
  const context = region(page, "Context");

  await context.getByRole("button", { name: /^Result: investigate.*spared ≈\d+/ }).click();
  await expect(context).toContainText("The sub-agent took 3 turns.");
  await button(context, "See its context").click();
  await expect(context.getByRole("button", { name: /^Result: view_file/ })).toHaveCount(2);
});

test("a loop of one's own has no switch, and nothing says that it is trimmed @extended", async ({ page }) => {
  await open(page, "own-loop");
  await run(page);
  const context = region(page, "Context");

  await expect(context).toContainText("Your loop's messages are sent as written.");
  await expect(context.getByRole("button", { name: "Result: multiply new" })).toBeVisible();
  await expect(context.getByLabel("Summarise", { exact: true })).toHaveCount(0);
  await expect(context).not.toContainText("Priority");
});
