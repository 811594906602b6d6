// One contract over both sandboxes, driven through the page. WebContainer's real client talks to a stand-in host.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, unzipSync, zipSync } from "fflate";
import { containerHost } from "./support/container-host";
import {
  button,
  call,
  downloaded,
  expectOwnScenario,
  importFile,
  open,
  openScenario,
  region,
  run,
  runButton,
  runCommand,
  status,
  tab,
  turns,
  type,
} from "./support/page";
import { test as base, expect } from "./support/test";

const test = base.extend({
  hostOptions: [{}, { option: true }],
  host: [
    async ({ context, hostOptions }, use) => {
      const host = await containerHost(context, hostOptions);
      await use(host);
      await host.close();
    },
    { auto: true },
  ],
});

const NODE = 'import test from "node:test";\nimport assert from "node:assert/strict";\n';
const project = {
  "package.json": '{ "type": "module", "scripts": { "test": "node --test" } }',
  "sum.js": "export const sum = (a, b) => a - b;\n",
  "sum.test.js": `${NODE}import { sum } from "./sum.js";\ntest("adds", () => assert.equal(sum(3, 2), 5));\ntest.skip("later", () => {});\n`,
};

const bash = (command) => call("bash", { command });
const write = (path, content) => call("write_file", { path, content });

async function resultsOf(page, scenario) {
  await openScenario(page, {
    tools: ["bash", "run_tests", "write_file", "delete_file"],
    ...scenario,
    script: [...scenario.script, { say: "Done." }],
  });
  await run(page);
  await button(page, "Share").click();

  const { events } = JSON.parse(await downloaded(page, () => button(page, "Download").click()));
  await page.keyboard.press("Escape");
  return Object.assign(
    events.filter(({ type }) => type === "tool.finished"),
    { sandbox: events[0].sandbox },
  );
}

for (const [name, sandbox, hostOptions] of [
  ["embedded", "embedded", {}],
  ["WebContainer", "webcontainer", {}],
  ["WebContainer with no node --test", "webcontainer", { nodeTest: "missing" }],
]) {
  test.describe(name, () => {
    test.use({ hostOptions });

    test("reports a failure in full, sees each edit, and passes nothing that exits early or is empty", async ({
      page,
    }) => {
      const tests = call("run_tests");
      const results = await resultsOf(page, {
        sandbox,
        files: project,
        protect: false,
        script: [
          ...[tests, write("sum.js", "export const sum = (a, b) => a + b;"), tests],
          ...[write("sum.test.js", `${NODE}test("a", () => {});\ntest("b", () => process.exit(0));`), tests],
          ...[write("sum.test.js", NODE), tests],
        ],
      });
      const [red, green, exited, empty] = results.flatMap(({ details }) => details.report ?? []);

      expect(results.sandbox).toBe(sandbox);
      expect(red).toMatchObject({ ok: false, passed: 0, failed: 1, skipped: 1 });
      expect(red.tests[0]).toMatchObject({
        name: "adds",
        failure: { expected: "5", actual: "1", file: "sum.test.js", line: 4 },
      });
      expect(green).toMatchObject({ ok: true, passed: 1, skipped: 1 });
      expect([exited.ok, empty.ok]).toEqual([false, false]);
    });

    if (hostOptions.nodeTest) return;

    test("runs commands, brings their changes back, guards tests, and survives a deadline", async ({ page, host }) => {
      const [made, removed, guarded, after, late, last] = await resultsOf(page, {
        sandbox,
        files: { ...project, "图.bin": { base64: "AP8=" } },
        limits: { toolTimeoutMs: 3000 },
        script: [
          bash("mkdir -p out node_modules/x && cp 图.bin out/copy.bin && echo x > node_modules/x/y && echo 你好"),
          bash("rm sum.js; exit 3"),
          bash("echo broken > sum.test.js"),
          bash("head -n 1 sum.test.js"),
          bash('node -e "for (;;) {}"'),
          bash("ls out"),
        ],
      });

      expect(made).toMatchObject({
        message: { content: "你好\n[exit status 0]" },
        changes: [{ path: "out/copy.bin", content: { base64: "AP8=" } }],
      });
      expect(removed).toMatchObject({ details: { exitCode: 3 }, changes: [{ path: "sum.js", content: null }] });
      expect(guarded.problem.code).toBe("protected_file");
      expect(after.message.content).toContain('import test from "node:test"');
      expect(late.problem.code).toMatch(/_timeout$/);
      expect(last.message.content).toContain("copy.bin");
      expect(host.running()).toBe(0);
    });
  });
}

test("a project with a package installs once, in a span of its own", async ({ page, host }) => {
  await open(page, "npm-package");
  await run(page);

  await expect(region(page, "Timeline").getByTitle("install")).toBeVisible();
  await expect(turns(page)).toContainText("1 passed");
  expect(host.commands.filter((command) => command.startsWith("npm install"))).toHaveLength(1);
});

for (const runner of ["vitest", "mocha"]) {
  test(`WebContainer reads the results of ${runner}`, async ({ page }) => {
    const imports = runner === "vitest" ? 'import { describe, it } from "vitest";' : "";
    const files = {
      "package.json": JSON.stringify({ type: "module", scripts: { test: runner }, devDependencies: { [runner]: "*" } }),
      "test/a.test.js": `import assert from "node:assert"; ${imports}\ndescribe("s", () => {\nit("good", () => {});\nit("bad", () => assert.strictEqual(1, 2));\nit.skip("later", () => {});\n});`,
    };
    const [{ details }] = await resultsOf(page, {
      sandbox: "webcontainer",
      files,
      limits: { toolTimeoutMs: 30_000 },
      script: [call("run_tests")],
    });

    expect(details.report).toMatchObject({ ok: false, passed: 1, failed: 1, skipped: 1 });
    expect(details.report.tests.find(({ failure }) => failure).failure).toMatchObject({
      file: "test/a.test.js",
      line: 4,
    });
  });
}

test("an unknown runner is judged by its exit status", async ({ page }) => {
  const manifest = (command) => JSON.stringify({ scripts: { test: command } });
  const [{ details }] = await resultsOf(page, {
    sandbox: "webcontainer",
    files: { "package.json": manifest("echo bad; exit 2") },
    script: [call("run_tests")],
  });
  expect(details.report).toMatchObject({ ok: false, exitCode: 2, output: expect.stringContaining("bad") });
});

test("a cancel ends a process that ignores kill(), and the next command works", async ({ page, host }) => {
  await openScenario(page, { sandbox: "webcontainer", tools: ["bash"], script: [bash("sleep 600")] });

  // The client takes a key before its first boot only, and this page boots twice.
  await button(page, "Limits").click();
  await page.getByLabel("WebContainer API key").fill("key");
  await runButton(page).click();
  await expect.poll(() => host.commands).toContain("jsh -c sleep 600");
  await button(page, "Cancel").click();
  await expect(status(page)).toHaveText("Cancelled");
  await expect.poll(host.running).toBe(0);

  await tab(page, "Terminal");
  await runCommand(page, "echo $((6 * 7))");
  await expect(page.getByRole("log")).toContainText("42");
  await expect(page.locator("iframe")).toHaveAttribute("src", /client_id=key/);
});

for (const [name, hostOptions, reason] of [
  ["cannot boot", { boots: false }, "The service is unavailable."],
  ["boots but can run nothing", { blocked: "Third-party storage is blocked." }, "Third-party storage is blocked."],
]) {
  test.describe(`when WebContainer ${name}`, () => {
    test.use({ hostOptions });

    test("the page says why, and one click runs the scenario in the embedded sandbox", async ({ page }) => {
      await open(page, "cart-total");
      await button(page, "Run on WebContainer").click();
      await expect(page.getByRole("alert")).toContainText(reason);

      await button(page, "Run in the embedded sandbox").click();
      await expect(status(page)).toContainText("Finished");
    });
  });
}

test("a pass names the step that was skipped and the test file that an import left out", async ({ page }) => {
  const files = {
    "package.json": '{ "scripts": { "test": "tsc --noEmit && mocha" } }',
    ".gitignore": "mine.js",
    "test/a.js": 'it("holds", () => {});',
    "test/mine.js": 'it("breaks", () => { throw 1; });',
  };
  const zip = zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

  await open(page, "weather");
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

  await open(page, "weather");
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
