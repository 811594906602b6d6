// A project comes in as a zip or a folder, is edited and tested, and goes out as a zip or a patch.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { strToU8, unzipSync, zipSync } from "fflate";
import {
  button,
  downloaded,
  expectOwnScenario,
  finishCommand,
  importFile,
  open,
  region,
  run,
  runCommand,
  status,
  tab,
  turns,
  type,
} from "./support/page";
import { project } from "./support/sum-project";
import { expect, test } from "./support/test";

test("a pass names the step that was skipped and the test file that an import left out @extended", async ({ page }) => {
  const files = {
    "package.json": '{ "scripts": { "test": "tsc --noEmit && mocha" } }',
    ".gitignore": "mine.js",
    "test/a.js": 'it("holds", () => {});',
    "test/mine.js": 'it("breaks", () => { throw 1; });',
  };
  const zip = zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

  await open(page, "greeting");
  await importFile(page, "app.zip", zip);
  await button(page, "Start a scenario with them").click();
  await expectOwnScenario(page);
  await tab(page, "Tests");
  await button(page, "Run tests").click();

  await expect(page.getByText("1 passed, with warnings: tsc --noEmit; test/mine.js")).toBeVisible();
});

test("a zip is imported, edited, tested and exported with every byte kept", async ({ page }, { outputDir }) => {
  const kept = {
    "说明.txt": strToU8("\uFEFF第一行\r\n"),
    "logo.bin": new Uint8Array([0, 255, 1]),
    ".gitignore": strToU8("*.log\n"),
  };
  const sources = {
    ...kept,
    ...Object.fromEntries(
      Object.entries(project).map(([path, text]) => [path, strToU8(text.replaceAll("\n", "\r\n"))]),
    ),
  };
  const zip = zipSync({ app: { ...sources, "debug.log": strToU8("x"), "node_modules/a/b.js": strToU8("x") } });

  await open(page, "greeting");
  await importFile(page, "app.zip", zip);
  await expect(page.getByRole("dialog")).toContainText("Left out: debug.log, node_modules/");
  await button(page, "Start a scenario with them").click();
  await expectOwnScenario(page);
  await button(page, "Step").click();
  await expect(status(page)).toContainText(/Paused|Failed/);

  await tab(page, "Tests");
  await button(page, "Run tests").click();
  await button(page, "sum.test.js:4").click();
  await button(page, "sum.js").click();
  await type(page.getByRole("textbox", { name: "sum.js" }), "export const sum = (a, b) => a + b;\n");
  await button(page, "Save to the run").click();
  await expect(turns(page)).toContainText("Changed files: sum.js");

  await tab(page, "Terminal");
  await runCommand(page, "npm test | tail -n 1");
  await expect(page.getByRole("log")).toContainText("PASSED: 1 passed");

  await tab(page, "Files");
  const exportAs = (label) => downloaded(page, () => page.getByLabel("Export").selectOption({ label }));
  const unpacked = unzipSync(await exportAs("As a zip"));
  for (const [path, bytes] of Object.entries(kept)) expect([...unpacked[`workspace/${path}`]]).toEqual([...bytes]);

  mkdirSync(outputDir, { recursive: true });
  writeFileSync(join(outputDir, "sum.js"), sources["sum.js"]);
  execFileSync("git", ["init", "-q"], { cwd: outputDir });
  execFileSync("git", ["apply", "--whitespace=nowarn"], {
    cwd: outputDir,
    input: await exportAs("Changes as a patch"),
  });
  expect(readFileSync(join(outputDir, "sum.js"), "utf8")).toBe("export const sum = (a, b) => a + b;\r\n");
});

test("the patch turns the imported folder into the zip, before, in and after a run @extended", async ({ page }, {
  outputDir,
}) => {
  const folder = join(outputDir, "project");
  const files = {
    "a.txt": "one\r\n",
    "old name/说明 文件.md": "说明",
    "logo.bin": Buffer.from([0, 255, 1]),
    empty: "",
    "gone.txt": "bye\n",
  };
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }

  let copies = 0;
  async function patched() {
    await tab(page, "Files");
    const exportAs = (label) => downloaded(page, () => page.getByLabel("Export").selectOption({ label }));
    const cwd = join(outputDir, `copy-${(copies += 1)}`);
    cpSync(folder, cwd, { recursive: true });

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

  await open(page, "greeting");
  await button(page, "Import").click();
  await page.getByRole("dialog").locator("input[webkitdirectory]").setInputFiles(folder);
  await button(page, "Start a scenario with them").click();
  await expectOwnScenario(page);

  await tab(page, "Files");
  await type(page.getByRole("textbox", { name: "a.txt" }), "mine\n");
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
  await open(page, "greeting");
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
