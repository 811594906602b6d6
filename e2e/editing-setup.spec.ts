// What is typed in Setup's dialogs is kept: comments, schemas with a mistake, rewordings, and what was deleted.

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
  turns,
  type,
} from "./support/page";
import { expect, test } from "./support/test";

const COMMENTED = `# My notes
task: Greet me. # briefly
script:
  # The opening
  - say: Hello there
  # The close
  - say: Goodbye now
`;

const dialog = (page) => page.getByRole("dialog");
const editor = (page) => page.getByRole("textbox", { name: "The scenario as YAML" });
const show = (page, name) =>
  region(page, "Setup")
    .getByRole("button", { name: new RegExp(`^${name}`) })
    .click();
const close = (page) => button(dialog(page), "Close").click();

async function shared(page) {
  await button(page, "Share").click();
  const text = String(await downloaded(page, () => button(page, "Download").click()));
  await close(page);

  return text;
}

test("comments outlast Apply, edits in the forms, a run and a reload", async ({ page }) => {
  await open(page, "greeting");
  await button(page, "Edit as YAML").click();
  await type(editor(page), COMMENTED);
  await button(page, "Apply").click();
  await expect(dialog(page)).toBeHidden();

  await region(page, "Setup").getByLabel("Task").fill("Greet us.");
  await show(page, "Script");
  await button(page, "Move reply 2 up").click();
  await close(page);
  expect(await shared(page)).toBe(
    "# My notes\ntask: Greet us. # briefly\nscript:\n  # The close\n  - say: Goodbye now\n  # The opening\n  - say: Hello there\n",
  );

  await run(page);
  await page.reload();
  await button(page, "Edit as YAML").click();
  await expect(editor(page)).toContainText("task: Greet us. # briefly");
});

test("an imported file's comments go on in a link, without their secrets @extended", async ({ page }) => {
  await open(page, "greeting");
  await importFile(page, "mine.yaml", `# key: sk-abcdefghijklmnopqrstuvwxyz\n${COMMENTED}`);
  await expectOwnScenario(page);

  await button(page, "Share").click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await close(page);
  await open(page, "greeting");
  await page.goto(link);
  await expect(region(page, "Setup").getByLabel("Task")).toHaveValue("Greet me.");
  expect(await shared(page)).toBe(`# key: REDACTED_1\n${COMMENTED}`);
});

test(
  "files that are too large to show are kept through Apply, and so are their comments",
  { tag: "@extended" },
  async ({ page }) => {
    const large = "x".repeat(600_000);
    await open(page, "greeting");
    await importFile(page, "large.yaml", `task: Read it.\n# The data\nfiles:\n  # Very long\n  data.txt: ${large}\n`);
    await expectOwnScenario(page);

    await button(page, "Edit as YAML").click();
    await expect(dialog(page)).toContainText("too large to show");
    await editor(page).press("ControlOrMeta+End");
    await page.keyboard.insertText("loop: react # new");
    await button(page, "Apply").click();

    expect((await shared(page)).replace(large, "…")).toBe(
      "task: Read it.\n# The data\n# Very long\nfiles:\n  data.txt: …\nloop: react # new\n",
    );
  },
);

test("a schema with a typo is kept over a rename and a reload, and Setup says that it is not in use @extended", async ({
  page,
}) => {
  const schema = page.getByLabel("Parameters (JSON Schema)");
  await open(page, "weather");
  await show(page, "Tools");
  await button(page, "to_fahrenheit").click();
  await schema.fill('{ "type": "object",, }');
  await page.getByLabel("Name", { exact: true }).fill("convert");
  await close(page);

  await page.reload();
  await expect(region(page, "Setup")).toContainText("The schema typed for convert has a mistake");
  await button(page, "Mend it").click();
  await expect(schema).toHaveValue('{ "type": "object",, }');
  await expectAccessible(page);

  await schema.fill('{ "type": "object" }');
  await close(page);
  await expect(button(page, "Mend it")).toBeHidden();
});

test("a built-in tool's rewording comes back when it is turned on again @extended", async ({ page }) => {
  await open(page, "approval");
  await show(page, "Tools");
  await page.getByLabel("Description").fill("Peeks at a file");
  await page.getByLabel("Use view_file").uncheck();

  await page.reload();
  await show(page, "Tools");
  await page.getByLabel("Use view_file").check();
  await close(page);
  expect(await shared(page)).toContain("description: Peeks at a file");
});

test("deleted tools and removed replies come back as they were, last first, and a tool even after a reload @extended", async ({
  page,
}) => {
  const tools = ["first", "second"].map((name) => ({ name, result: name }));
  await openScenario(page, { tools, policy: { first: "ask" }, script: [call("first"), { say: "A" }, { say: "B" }] });
  const before = await shared(page);

  await show(page, "Tools");
  await button(dialog(page), "Delete").click();
  await expect(dialog(page)).toContainText("Deleted first, which the script still calls.");
  await button(dialog(page), "Delete").click();
  await expect(button(page, "Undo")).toBeFocused();
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await close(page);

  await show(page, "Script");
  await button(page, "Remove reply 2").click();
  await button(page, "Remove reply 1").click();
  await expect(page.getByLabel("Reply text")).toHaveValue("B");
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(region(page, "Reply 2").getByLabel("Reply text")).toHaveValue("A");
  await close(page);

  expect(await shared(page)).toBe(before);

  await show(page, "Tools");
  await button(dialog(page), "Delete").click();
  await close(page);
  await page.reload();

  await expect(turns(page)).toContainText("Deleted first, which the script still calls.");
  await button(turns(page), "Bring it back").click();
  await expect(turns(page)).not.toContainText("Deleted first");
  expect(await shared(page)).toBe(before);
});

test("a scenario with no script offers a model in place of Run @extended", async ({ page }) => {
  await openScenario(page, {});
  await expect(button(turns(page), "Run")).toBeHidden();

  await button(page, "Use my model").click();
  await close(page);
  await button(page, "Be the model").click();
  await button(turns(page), "Run").click();
  await expect(page.getByLabel("Reply text")).toBeVisible();
});

test("a rename takes the script along, and nothing that belongs to a name typed on the way", async ({ page }) => {
  const scenario = (name) => ({
    task: "Do the task.",
    tools: [{ name, result: "found" }],
    policy: { bash: "deny", [name]: "allow" },
    script: [call(name), call("bash"), call("bash_l"), { say: "Done" }],
    expect: { called: [name] },
  });
  await openScenario(page, scenario("look"));
  const before = await shared(page);

  await show(page, "Tools");
  await page.getByLabel("Name", { exact: true }).clear();
  await page.getByLabel("Name", { exact: true }).pressSequentially("bash_log");
  await close(page);

  expect(await shared(page)).toBe(before.replaceAll("look", "bash_log"));
});

test("switching loop warns of the tools that the script loses, and one click brings them back @extended", async ({
  page,
}) => {
  const setup = region(page, "Setup");
  await open(page, "slug-bug");
  await setup.getByLabel("Loop").selectOption("function-calling");
  await expect(setup).toContainText(/The script calls (run_tests|replace_in_file) and \w+, which are off/);
  await expectAccessible(page);

  await button(setup, "Turn them on").click();
  await expect(setup).not.toContainText("The script calls");
  await run(page);
  await expect(turns(page)).not.toContainText("There is no tool named");
});
