// Editing the workspace by hand, in Files and Terminal, beside a run.

import {
  button,
  call,
  expectAccessible,
  finishCommand,
  open,
  openScenario,
  region,
  run,
  runCommand,
  status,
  tab,
  turns,
  type,
} from "./support/page";
import { expect, test } from "./support/test";

const editor = (page, path) => page.getByRole("textbox", { name: path });
const log = (page) => page.getByRole("log");

const writing = {
  files: { "a.txt": "one" },
  tools: ["write_file"],
  script: [call("write_file", { path: "a.txt", content: "agent" }), { say: "Done." }],
};
const asking = { ...writing, policy: { write_file: "ask" } };

/** Runs a command whose request reaches the Worker only when the test says, as if it took that long. */
async function startSlowCommand(page, line) {
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      const post = () => postMessage.call(this, message, ...rest);
      if (message.path?.at(-1) !== "exec") return post();

      Worker.prototype.postMessage = postMessage;
      addEventListener("finish-command", post, { once: true });
    };
  });
  await tab(page, "Terminal");
  await runCommand(page, line);
  await expect(log(page)).toContainText("Running…");

  return () => page.evaluate(() => dispatchEvent(new Event("finish-command")));
}

async function rewind(page) {
  await turns(page).getByText("Do the task.").click();
  await expect(page).toHaveURL(/at=/);
}

test("files are saved while a reply is awaited, and one that the reply writes over leads back to the user's text", async ({
  page,
}) => {
  await openScenario(page, writing);
  const model = region(page, "Setup").getByLabel("Model", { exact: true });
  await model.selectOption("human");
  await run(page, "Waiting");

  await tab(page, "Files");
  await type(editor(page, "a.txt"), "mine");
  await button(page, "Save to the run").click();
  await expect(turns(page)).toContainText("Changed files: a.txt");
  await finishCommand(page, "cp a.txt b.txt && cat b.txt");
  await expect(turns(page)).toContainText("Changed files: b.txt");
  await expect(log(page)).toContainText("mine");

  await page.getByLabel("Command").fill("cat a");
  await model.selectOption("scripted");
  await expect(status(page)).toContainText("Finished");

  await expect(turns(page)).toContainText("before the calls above");
  await turns(page).getByText("The agent then changed a.txt too.").click();
  await tab(page, "Files");
  await expect(editor(page, "a.txt")).toHaveText("mine");
  await tab(page, "Terminal");
  await expect(page.getByLabel("Command")).toHaveValue("cat a");
});

test("a command's write during parallel steps is kept @extended", async ({ page }) => {
  const steps = ["x", "y"].map((id) => ({ id, title: id }));
  await openScenario(page, {
    ...asking,
    loop: "plan-execute",
    planner: [{ create: { goal: "Both", steps } }],
    lanes: { x: writing.script, y: [{ say: "Done." }] },
    script: [{ say: "Done." }],
  });
  await run(page, "Waiting");
  await finishCommand(page, "echo mine > b.txt");
  await button(page, "Approve").click();
  await expect(status(page)).toContainText("Finished");

  await finishCommand(page, "cat a.txt b.txt");
  await expect(log(page)).toContainText("agentmine");
});

test("a slow command does not undo what the agent wrote meanwhile @extended", async ({ page }) => {
  await openScenario(page, asking);
  await run(page, "Waiting");
  const finish = await startSlowCommand(page, "echo mine >> a.txt");
  await button(page, "Approve").click();
  await expect(status(page)).toContainText("Finished");

  await finish();
  await expect(log(page)).toContainText("Nothing was saved, because a.txt changed");
  await tab(page, "Files");
  await expect(editor(page, "a.txt")).toHaveText("agent");
});

test("a command that ends in another scenario or run writes nothing there @extended", async ({ page }) => {
  await openScenario(page, writing);
  const finish = await startSlowCommand(page, "touch late.txt");
  await open(page, "approval");
  await expect(region(page, "Setup").getByLabel("Task")).not.toHaveValue("Do the task.");

  await finish();
  await expect(log(page)).not.toContainText("late.txt");
  await tab(page, "Files");
  await expect(page.getByRole("list", { name: "Files" })).not.toContainText("late.txt");

  await page.goBack();
  await tab(page, "Terminal");
  await expect(log(page)).toContainText("Nothing was saved");

  const finishInRun = await startSlowCommand(page, "touch later.txt");
  await run(page);
  await finishInRun();
  await expect(log(page).getByText("Nothing was saved, because you had gone to another scenario or run")).toHaveCount(
    2,
  );
  await expect(turns(page)).not.toContainText("later.txt");
});

test("a command in the past forks only when asked to", async ({ page }) => {
  await openScenario(page, writing);
  await run(page);
  await rewind(page);
  const rewound = page.url();

  await finishCommand(page, "touch b.txt");
  await expect(log(page)).toContainText("The changes to b.txt have not been saved.");
  expect(page.url()).toBe(rewound);

  await button(page, "Save and fork").click();
  await expect(turns(page)).toContainText("Changed files: b.txt");
  await expect(log(page)).not.toContainText("have not been saved");
});

test("saving a file that is up for approval warns, and the edit outlasts the approval @extended", async ({ page }) => {
  await openScenario(page, asking);
  await run(page, "Waiting");
  await tab(page, "Files");
  await type(editor(page, "a.txt"), "mine");
  await expect(page.getByRole("alert")).toContainText("If you save, it will not be made.");
  await button(page, "Save to the run").click();
  await expect(turns(page)).toContainText("Changed files: a.txt");

  await button(page, "Approve").click();
  await expect(status(page)).toContainText("Finished");
  await expect(editor(page, "a.txt")).toHaveText("mine");
  await expect(button(page, "Discard")).toBeHidden();
});

test("undo takes back typing, a save and a discard, and never brings another moment's text @extended", async ({
  page,
}) => {
  await openScenario(page, writing);
  await run(page);
  await tab(page, "Files");
  const file = editor(page, "a.txt");

  await type(file, "mine");
  await button(page, "Discard").click();
  await file.press("ControlOrMeta+z");
  await expect(file).toHaveText("mine");

  await button(page, "Save to the run").click();
  await expect(button(page, "Discard")).toBeHidden();
  await file.press("ControlOrMeta+z");
  await expect(file).toHaveText("agent");
  await button(page, "Discard").click();

  await rewind(page);
  await expect(file).toHaveText("one");
  await file.press("ControlOrMeta+z");
  await file.press("End");
  await file.press("!");
  await expect(file).toHaveText("one!");
});

test("a test result and the command history outlast a change of tab @extended", async ({ page }) => {
  await open(page, "cart-total");
  await tab(page, "Tests");
  await button(page, "Run tests").click();
  await expect(page.getByText("Run by you")).toBeVisible();

  await finishCommand(page, "pwd");
  await finishCommand(page, "ls");
  await tab(page, "Tests");
  await expect(page.getByText("Run by you")).toBeVisible();

  await tab(page, "Terminal");
  for (const key of ["ArrowUp", "ArrowUp", "ArrowDown"]) await page.getByLabel("Command").press(key);
  await expect(page.getByLabel("Command")).toHaveValue("ls");
});

test("a folder is renamed with what was typed in it, and deleted, and Export stays @extended", async ({ page }) => {
  await openScenario(page, { ...writing, files: { "a.txt": "one", "src/b.txt": "two", "src/deep/c.txt": "three" } });
  await tab(page, "Files");
  await type(editor(page, "src/b.txt"), "mine");
  await button(page, "src").hover();
  await expectAccessible(page);
  await button(page, "Rename the folder src").click();
  await page.getByLabel("Path").fill("lib");
  await button(page, "Rename").click();
  await expect(editor(page, "lib/b.txt")).toHaveText("mine");

  await run(page);
  await button(page, "lib").hover();
  await button(page, "Delete the folder lib").click();
  await button(page.getByRole("dialog"), "Delete").click();
  await expect(turns(page)).toContainText("Changed files: lib/b.txt, lib/deep/c.txt");
  await expect(page.getByText("lib/b.txt (deleted)")).toBeVisible();
  await expect(page.getByLabel("Export")).toBeVisible();
});
