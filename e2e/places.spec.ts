// Back, a reload, a second tab and a double click never send an action or an edit to the wrong place.

import {
  button,
  call,
  downloaded,
  importFile,
  open,
  openScenario,
  region,
  run,
  runButton,
  status,
  turns,
} from "./support/page";
import { expect, test } from "./support/test";

const setup = (page) => region(page, "Setup");
const current = (page) => turns(page).locator("[aria-current]");

async function openTwo(page) {
  await openScenario(page, { title: "A", task: "Task A", script: [{ say: "Reply A" }] });
  await importFile(page, "b.json", JSON.stringify({ title: "B", task: "Task B", script: [{ say: "Reply B" }] }));
  await expect(setup(page).getByLabel("Task")).toHaveValue("Task B");
}

test("Back closes a dialog, so that it cannot delete or edit the scenario that Back leads to", async ({ page }) => {
  await openTwo(page);

  for (const name of ["Delete", /^Script/]) {
    await setup(page).getByRole("button", { name }).click();
    await expect(page.getByRole("dialog")).toContainText(/“B” will be deleted|Reply 1/);
    await page.goBack();
    await expect(setup(page).getByLabel("Task")).toHaveValue("Task A");
    await expect(page.getByRole("dialog")).toBeHidden();
    await page.goForward();
    await expect(setup(page).getByLabel("Task")).toHaveValue("Task B");
  }
});

test("a scenario is renamed in place, and its run outlives it under its own settings @extended", async ({ page }) => {
  await openScenario(page, { title: "Old", script: [{ say: "Hi." }] });
  await button(page, "Rename this scenario").click();
  await page.keyboard.type("New name");
  await page.keyboard.press("Enter");
  await expect(setup(page).getByRole("option", { selected: true }).first()).toHaveText("New name");

  await run(page);
  await button(page, "Delete").click();
  await button(page.getByRole("dialog"), "Delete").click();
  await expect(setup(page).getByRole("option", { selected: true }).first()).toHaveText("From the open run");
  await expect(setup(page).getByLabel("Task")).toHaveValue("Do the task.");
});

test("two tabs keep each other's lessons @extended", async ({ page, context }) => {
  const other = await context.newPage();
  for (const each of [page, other]) await each.goto("./#/learn");

  for (const [index, each] of [page, other].entries()) {
    await each.getByRole("main").getByRole("listitem").getByRole("link").nth(index).click();
    await expect(each.getByRole("button", { name: "Next" }).first()).toBeVisible();
  }

  await page.goto("./#/learn");
  await page.reload();
  await expect(page.getByRole("listitem").getByRole("link", { name: /Step 1 of/ })).toHaveCount(2);
});

test("a half-written reply, message and fork outlast a reload @extended", async ({ page }) => {
  await open(page, "greeting");
  await button(page, "play it yourself").click();
  await runButton(page).click();
  await page.getByLabel("Reply text").fill("half a reply");
  await page.getByLabel("Message to the agent").fill("half a message");

  await page.reload();
  await button(page, "Resume").click();
  await expect(page.getByLabel("Reply text")).toHaveValue("half a reply");
  await expect(page.getByLabel("Message to the agent")).toHaveValue("half a message");

  await button(page, "Send reply").click();
  await button(turns(page), "Model 1").click();
  await button(page, "Edit and fork").click();
  await page.getByLabel("Reply text").fill("half a fork");
  await page.reload();
  await button(page, "Edit and fork").click();
  await expect(page.getByLabel("Reply text")).toHaveValue("half a fork");
});

test("a renamed run is shared under its new title, and opens at its cursor as a file or a pasted link @extended", async ({
  page,
}) => {
  await open(page, "weather");
  await run(page);
  await page.getByRole("link", { name: "Runs" }).click();
  await button(page, "Rename Weather assistant").click();
  await page.getByLabel("Title").fill("Renamed");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("link", { name: "Renamed" })).toBeVisible();
  await page.goBack();

  await button(turns(page), "Model 2").click();
  await button(page, "Share").click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  const file = await downloaded(page, () => button(page, "Download").click());
  expect(JSON.parse(file).title).toBe("Renamed");

  await open(page, "approval");
  await importFile(page, "run.json", file);
  await expect(current(page)).toContainText("Model 2");

  await open(page, "approval");
  await button(page, "Import").click();
  await page.getByLabel("Or paste the text").fill(link.replace(/at=\d+/, "at=0"));
  await button(page, "Open").click();
  await expect(current(page)).toContainText("Task");
});

test("Space goes on with a paused replay, and never starts a second run @extended", async ({ page }) => {
  await open(page, "cart-total");
  await run(page);
  const address = page.url();

  await page.getByLabel("Speed").selectOption({ label: "0.5×" });
  await button(page, "Replay").click();
  await button(page, "Pause").click();
  await expect(button(page, "Resume")).toBeVisible();
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeFocused();

  await page.keyboard.press("End");
  await expect(runButton(page)).toBeVisible();
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeVisible();
  await page.keyboard.press("End");
  await expect(page).toHaveURL(address);
});

test("a run that another kind of model was answering asks before it goes on @extended", async ({ page }) => {
  await openScenario(page, { script: [{ say: "One." }, { say: "Two." }] });
  await run(page);
  await button(page, "Close this run").click();
  await button(page, "play it yourself").click();
  await page.goBack();
  await expect(status(page)).toContainText("Finished");

  await page.getByLabel("Message to the agent").fill("More.");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText(
    "This run was using the script, but Setup now has you as the model.",
  );
  await page.keyboard.press("Escape");
  await expect(page.getByLabel("Message to the agent")).toHaveValue("More.");

  await button(page, "Continue").click();
  await button(page, "Go on with the script").click();
  await expect(turns(page)).toContainText("Two.");
});

test("a double click approves one call, and Follow up does not pass to the next run @extended", async ({ page }) => {
  const write = (path) => call("write_file", { path, content: "text" });
  await openScenario(page, {
    tools: ["write_file"],
    policy: { write_file: "ask" },
    script: [write("a.txt"), write("b.txt"), { say: "Done." }],
  });
  await run(page, "Waiting");

  await button(page, "Approve").dblclick({ delay: 100 });
  await expect(turns(page)).toContainText("b.txt");
  await expect(status(page)).toContainText("Waiting");
  await expect(page.getByRole("alert")).toBeHidden();

  await page.getByLabel("When to deliver").selectOption("followUp");
  await expect(page.getByPlaceholder("Queue a follow-up")).toBeVisible();
  await button(page, "Close this run").click();
  await run(page, "Waiting");
  await expect(page.getByLabel("When to deliver")).toHaveValue("steer");
});

test("the first screen has Run under the focus, and leads to the three uses", async ({ page }) => {
  await page.goto("./");
  await expect(button(turns(page), "Run")).toBeFocused();

  for (const [name, address] of [
    [/^Try a prompt/, /experiments\/example/],
    [/^Learn/, /#\/learn/],
  ]) {
    await turns(page).getByRole("button", { name }).click();
    await expect(page).toHaveURL(address);
    await page.goBack();
  }

  await turns(page)
    .getByRole("button", { name: /^Replay a session/ })
    .click();
  await expect(page.getByRole("dialog", { name: "Import" })).toBeVisible();
});

test("on a phone, a fork asks about a model that was chosen elsewhere, whichever panel shows @extended", async ({
  page,
}) => {
  await open(page, "greeting");
  await run(page);
  await button(page, "Close this run").click();
  await region(page, "Setup").getByLabel("Model", { exact: true }).selectOption("human");
  await page.goBack();

  await button(turns(page), "Model 1").click();
  await button(page, "Edit and fork").click();
  await button(page, "Fork").click();
  await expect(button(page, "Go on with the script")).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page.getByRole("dialog", { name: "Edit and fork" }), "Close").click();

  await page.setViewportSize({ width: 390, height: 780 });
  await page.getByRole("tab", { name: "Context" }).first().click();
  await page.getByLabel("Budget").fill("9000");
  await page.getByRole("button", { name: /^Fork/ }).click();
  await button(page, "Go on with the script").click();

  await page.getByRole("tab", { name: "Turns" }).click();
  await expect(turns(page)).toContainText("contextTokens 32000 → 9000");
  await expect(status(page)).toContainText("Finished");
});
