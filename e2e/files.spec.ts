// Editing the workspace by hand, in Files and Terminal, beside a run, and taking the result out.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { unzipSync } from "fflate";
import {
  button,
  call,
  downloaded,
  expectAccessible,
  expectOwnScenario,
  importFile,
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

async function finishCommand(page, line) {
  await tab(page, "Terminal");
  await runCommand(page, line);
  await expect(log(page).getByText(`$ ${line}`, { exact: true })).toBeVisible();
}

/** Runs a command whose request reaches the Worker only when the test says, as if it took that long. */
async function startSlowCommand(page, line) {
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      const post = () => postMessage.call(this, message, ...rest);
      if (message.path?.at(-1) === "exec") addEventListener("finish-command", post, { once: true });
      else post();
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

test("files are saved while a reply is awaited, and the run goes on with them", async ({ page }) => {
  await openScenario(page, writing);
  await region(page, "Setup").getByLabel("Model", { exact: true }).selectOption("human");
  await run(page, "Waiting");

  await tab(page, "Files");
  await type(editor(page, "a.txt"), "mine");
  await button(page, "Save to the run").click();
  await expect(turns(page)).toContainText("Changed files: a.txt");
  await finishCommand(page, "cp a.txt b.txt && cat b.txt");
  await expect(turns(page)).toContainText("Changed files: b.txt");
  await expect(log(page)).toContainText("mine");

  await page.getByLabel("Reply text").fill("Done.");
  await button(page, "Send reply").click();
  await expect(status(page)).toContainText("Finished");
});

test("an edit that the awaited reply writes over says so, and leads back to the user's text", async ({ page }) => {
  await openScenario(page, writing);
  const model = region(page, "Setup").getByLabel("Model", { exact: true });
  await model.selectOption("human");
  await run(page, "Waiting");
  await finishCommand(page, "printf mine > a.txt");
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

test("the patch of a run that came as a file says where it starts", async ({ page }) => {
  await openScenario(page, writing);
  await run(page);
  await button(page, "Share").click();
  const file = await downloaded(page, () => button(page, "Download").click());
  await page.keyboard.press("Escape");
  await importFile(page, "run.json", file);

  await tab(page, "Files");
  await expect(page.getByLabel("Export")).toContainText("Changes since the run began, as a patch");
});

test("a command's write during parallel steps is kept", async ({ page }) => {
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

test("a slow command does not undo what the agent wrote meanwhile", async ({ page }) => {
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

test("a command that ends in another run writes nothing there", async ({ page }) => {
  await openScenario(page, writing);
  const finish = await startSlowCommand(page, "touch late.txt");
  await run(page);

  await finish();
  await expect(log(page)).toContainText("Nothing was saved, because you had gone to another scenario or run");
  await expect(turns(page)).not.toContainText("late.txt");
});

test("a command that ends in another scenario writes nothing there", async ({ page }) => {
  await openScenario(page, writing);
  const finish = await startSlowCommand(page, "touch late.txt");
  await open(page, "cart-total");
  await expect(region(page, "Setup").getByLabel("Task")).not.toHaveValue("Do the task.");

  await finish();
  await expect(log(page)).not.toContainText("late.txt");
  await tab(page, "Files");
  await expect(page.getByRole("list", { name: "Files" })).not.toContainText("late.txt");

  await page.goBack();
  await tab(page, "Terminal");
  await expect(log(page)).toContainText("Nothing was saved");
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

test("saving a file that is up for approval warns, and the edit outlasts the approval", async ({ page }) => {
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

test("undo takes back typing, a save and a discard, and never brings another moment's text", async ({ page }) => {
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

test("a test result and the command history outlast a change of tab", async ({ page }) => {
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

test("a folder is renamed with what was typed in it, and deleted, and Export stays", async ({ page }) => {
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

test("the patch turns the imported folder into the zip, before, in and after a run", async ({ page }, {
  outputDir,
}) => {
  const project = join(outputDir, "project");
  const files = {
    "a.txt": "one\r\n",
    "old name/说明 文件.md": "说明",
    "logo.bin": Buffer.from([0, 255, 1]),
    empty: "",
    "gone.txt": "bye\n",
  };
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), content);
  }

  let copies = 0;
  async function patched() {
    await tab(page, "Files");
    const exportAs = (label) => downloaded(page, () => page.getByLabel("Export").selectOption({ label }));
    const cwd = join(outputDir, `copy-${(copies += 1)}`);
    cpSync(project, cwd, { recursive: true });

    // Inside another repository, git would take the patch's paths from that one's root.
    const env = { ...process.env, GIT_CEILING_DIRECTORIES: outputDir };
    execFileSync("git", ["apply"], { cwd, env, stdio: "pipe", input: await exportAs("Changes as a patch") });

    const zipped = Object.entries(unzipSync(await exportAs("As a zip")));
    const found = filesIn(cwd);
    expect(found).toEqual(
      Object.fromEntries(zipped.map(([path, bytes]) => [relative("workspace", path), Buffer.from(bytes)])),
    );
    return found;
  }

  await open(page, "weather");
  await button(page, "Import").click();
  await page.getByRole("dialog").locator("input[webkitdirectory]").setInputFiles(project);
  await button(page, "Start a scenario with them").click();
  await expectOwnScenario(page);

  await tab(page, "Files");
  await type(editor(page, "a.txt"), "mine\n");
  await button(page, "Save").click();
  await finishCommand(page, "mv 'old name' 新; mv logo.bin icon.bin; rm gone.txt empty; touch blank");
  const edited = await patched();
  expect(Object.keys(edited).sort()).toEqual(["a.txt", "blank", "icon.bin", "新/说明 文件.md"]);
  expect(`${edited["a.txt"]}`).toBe("mine\r\n");

  await page.reload();
  expect(await patched()).toEqual(edited);

  await region(page, "Setup").getByLabel("Model", { exact: true }).selectOption("human");
  await run(page, "Waiting");
  await finishCommand(page, "printf later > a.txt");
  const final = { ...edited, "a.txt": Buffer.from("later") };
  expect(await patched()).toEqual(final);

  const address = new URL(page.url());
  await open(page, "weather");
  await page.reload();
  await page.getByRole("link", { name: "Runs" }).click();
  await page
    .locator(`a[href*="${new URLSearchParams(address.hash.split("?")[1]).get("run")}"]`)
    .first()
    .click();
  await expect(turns(page)).toContainText("Changed files: a.txt");
  expect(await patched()).toEqual(final);
});

function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));

  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path)]));
}
