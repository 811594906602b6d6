// The list of runs, and bringing several things in at once.

import { mkdirSync, writeFileSync } from "node:fs";
import { button, call, expectAccessible, open, openScenario, region, run, turns } from "./support/page";
import { expect, test } from "./support/test";

const rows = (page) => page.getByRole("list", { name: "Runs" }).getByRole("listitem");

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
}

const chat = (topic) =>
  JSON.stringify([
    { role: "user", content: `Tell me of ${topic}` },
    { role: "assistant", content: `All about ${topic}` },
  ]);

test("rows show answers and what a fork changed, and a fork outlives its original", async ({ page }) => {
  await openScenario(page, { title: "Greeting", script: [{ say: "Hello." }] });
  await run(page);
  await button(turns(page), "Model 1").click();
  await button(page, "Edit and fork").click();
  await page.getByLabel("Reply text").fill("Bonjour.");
  await button(page, "Fork").click();
  await expect(page.getByRole("link", { name: "Compare with the original" })).toBeVisible();

  await page.getByRole("link", { name: "Runs" }).click();
  await expect(rows(page)).toContainText(["Hello.", "Forked at turn 1 · reply edited: Bonjour."]);
  await expectAccessible(page);

  await button(rows(page).first(), "Delete Greeting").click();
  await button(page, "Delete").click();
  await expect(rows(page)).toHaveCount(1);
  await page.goBack();
  await expect(turns(page)).toContainText("The original has been deleted.");
  await expect(page.getByRole("link", { name: "Compare with the original" })).toBeHidden();
});

test("transcripts dropped together become runs, the search outlasts Back, and bulk delete spares what it hides @extended", async ({
  page,
}) => {
  await open(page, "greeting");
  await drop(page, {
    "a.json": chat("red cats"),
    "b.json": chat("red dogs"),
    "c.json": chat("mice"),
    "torn.json": '[{"ro',
  });
  await expect(page.getByRole("alert")).toContainText("torn.json");
  await button(page, "Import all 3").click();
  await expect(rows(page)).toHaveCount(3);

  await page.getByLabel("Select all").check();
  await page.getByLabel("Search runs").fill("about red");
  await rows(page).first().getByRole("link").click();
  await expect(turns(page)).toContainText("All about red");
  await page.goBack();
  await expect(page.getByLabel("Search runs")).toHaveValue("about red");

  await button(page, "Delete selected").click();
  await button(page, "Delete").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.getByLabel("Search runs").clear();
  await expect(rows(page)).toHaveText([/mice/]);
});

test("deleting several runs says which one another tab has kept @extended", async ({ page, context }) => {
  await open(page, "greeting");
  await run(page);
  await openScenario(page, {
    title: "Held",
    tools: ["list_files"],
    policy: { list_files: "ask" },
    script: [call("list_files")],
  });
  await run(page, "Waiting");

  const other = await context.newPage();
  await other.goto("./#/runs");
  await other.getByLabel("Select all").check();
  await button(other, "Delete selected").click();
  await button(other, "Delete").click();

  await expect(other.getByRole("dialog", { name: "Delete Held" })).toContainText(/One run was deleted.*Another tab/);
});

test("source files dropped together are a project, and a folder gives its scenario its name @extended", async ({
  page,
}, info) => {
  await open(page, "greeting");
  await drop(page, { "package.json": '{"name":"a"}', "index.js": "export {};" });
  await expect(page.getByRole("dialog")).toContainText("2 files are ready.");
  await page.keyboard.press("Escape");

  mkdirSync(info.outputPath("shop-api"), { recursive: true });
  writeFileSync(info.outputPath("shop-api/index.js"), "export {};");
  await button(page, "Import").click();
  await page.locator("input[webkitdirectory]").setInputFiles(info.outputPath("shop-api"));
  await button(page, "Start a scenario with them").click();
  await expect(region(page, "Setup").getByRole("option", { selected: true }).first()).toHaveText("shop-api");
});
