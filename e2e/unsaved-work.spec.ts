// Nothing that a user typed is lost, or overwrites later work unseen.

import { button, call, open, openScenario, region, run, runButton, runCommand, tab, turns, type } from "./support/page";
import { expect, test } from "./support/test";

test("typing in a file outlasts a rename and a reload, and says when the agent has changed the file", async ({
  page,
}) => {
  await openScenario(page, {
    files: { "a.txt": "one" },
    tools: ["write_file"],
    script: [call("write_file", { path: "b.txt", content: "agent" }), { say: "Done." }],
  });
  await tab(page, "Files");
  await type(page.getByRole("textbox", { name: "a.txt" }), "mine");
  await button(page, "Rename this file").click();
  await page.getByLabel("Path").fill("b.txt");
  await button(page, "Rename").click();
  await expect(page.getByRole("textbox", { name: "b.txt" })).toHaveText("mine");

  await run(page);
  await page.reload();
  await tab(page, "Files");
  await expect(page.getByRole("textbox", { name: "b.txt" })).toHaveText("mine");
  await expect(page.getByRole("alert")).toContainText("The file has changed since you began typing.");

  await tab(page, "Terminal");
  await runCommand(page, "node -e 'for (;;);'");
  await button(page, "Stop").click();
  await expect(page.getByRole("log")).toContainText("Cancelled.");
});

test("old YAML is flagged, a policy outlasts switching its tool off, and another tab's edits arrive @extended", async ({
  page,
  context,
}) => {
  await open(page, "approval");
  await button(page, "Edit as YAML").click();
  await type(page.getByRole("textbox", { name: "The scenario as YAML" }), "task: old");
  await page.keyboard.press("Escape");

  const other = await context.newPage();
  await open(other, "approval");
  await region(other, "Setup").getByLabel("Task").fill("From the other tab.");
  await expect(region(page, "Setup").getByLabel("Task")).toHaveValue("From the other tab.");

  await button(page, "Edit as YAML").click();
  await expect(page.getByRole("dialog")).toContainText("The scenario has changed since this text was typed.");
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: /^Tools/ }).click();
  await page.getByLabel("Use delete_file").uncheck();
  await page.getByLabel("Use delete_file").check();
  await expect(page.getByLabel("Before it runs")).toHaveValue("ask");

  await page.keyboard.press("Escape");
  for (const each of [page, other]) await each.getByRole("button", { name: /^Script/ }).click();
  await region(other, "Reply 3").getByLabel("Reply text").fill("Said in the other tab.");
  await expect(region(page, "Reply 3").getByLabel("Reply text")).toHaveValue("Said in the other tab.");
});

test("a half-written reply outlasts another screen, and the script can take over from it @extended", async ({
  page,
}) => {
  await open(page, "failing-step");
  await button(page, "play it yourself").click();
  await runButton(page).click();
  await page.getByLabel("Reply text").fill("half");
  await page.getByRole("link", { name: "Runs" }).click();
  await page.goBack();
  await expect(page.getByLabel("Reply text")).toHaveValue("half");

  await region(page, "Setup").getByLabel("Model", { exact: true }).selectOption("scripted");
  await expect(turns(page)).toContainText("was skipped, because a step that it needs failed.");
});
