// Where one feature meets another.

import { button, importFile, open, region, run, status, turns, type } from "./support/page";
import { expect, test } from "./support/test";
import { cellsOf, openExperiment } from "./support/workbench";

test.use({ viewport: { width: 1280, height: 720 } });

test("two own loops are compared in an experiment, and a variant's code outlives a reload", async ({ page }) => {
  const answering = (text) => `export default async () => "${text}";`;
  const scenario = { task: "Greet me.", loop: "custom", code: answering("Usual"), script: [{ say: "Unasked" }] };
  await page.goto("./#/runs");
  await openExperiment(page, { scenarios: [scenario], variants: [{ name: "Old" }, { name: "New" }] });

  await button(page, "Settings of B").click();
  const editor = page.getByRole("textbox", { name: "The loop's code" });
  await expect(editor).toHaveText(answering("Usual"));
  await type(editor, answering("Mine"));
  await button(page, "Done").click();
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(button(page, "Up to date")).toBeVisible();

  await page.reload();
  await expect(cellsOf(page, "Greet me.")).toHaveText([/Usual/, /Mine/]);
  await button(page, "Settings of B").click();
  await button(page, "Use the scenario's code").click();
  await expect(editor).toHaveText(answering("Usual"));
});

test("an imported transcript has no budget, and an experiment on its fork calls it by its title @extended", async ({
  page,
}) => {
  const transcript = [
    { role: "user", content: "Where is order 7?" },
    { role: "assistant", content: "It has shipped." },
  ];
  await page.goto("./#/runs");
  await importFile(page, "chat.json", JSON.stringify(transcript));
  await expect(page.getByLabel("Budget")).toHaveValue("");

  await turns(page).getByText("Model 1").click();
  await button(page, "Edit and fork").click();
  await page.getByLabel("Reply text").fill("It is lost.");
  await button(page.getByRole("dialog"), "Fork").click();
  await expect(turns(page)).toContainText("This is a fork");
  await expect(status(page)).toContainText("Finished");

  await button(page, "Try on many cases").click();
  await expect(page.getByText('"Where is order 7?" has no checks')).toBeVisible();
});

test("Setup warns of a planning loop with no plan, and the totals stay beside an own loop's code @extended", async ({
  page,
}) => {
  const loop = region(page, "Setup").getByLabel("Loop", { exact: true });
  await open(page, "weather");
  await loop.selectOption("harness");
  await expect(region(page, "Setup")).toContainText("This loop starts with a plan, and the script has none.");

  await loop.selectOption("custom");
  await run(page);
  await expect(region(page, "Timeline").getByText("Steps 3/12")).toBeVisible();
});
