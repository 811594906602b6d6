// One contract over both sandboxes, driven through the page. WebContainer's real client talks to a stand-in host.

import { containerHost } from "./support/container-host";
import {
  button,
  call,
  downloaded,
  open,
  openScenario,
  region,
  run,
  runButton,
  runCommand,
  status,
  tab,
  turns,
} from "./support/page";
import { NODE, project } from "./support/sum-project";
import { test as base, expect, extendedAfterFirst } from "./support/test";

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

for (const [index, [name, sandbox, hostOptions]] of [
  ["embedded", "embedded", {}],
  ["WebContainer", "webcontainer", {}],
  ["WebContainer with no node --test", "webcontainer", { nodeTest: "missing" }],
].entries()) {
  test.describe(name, () => {
    test.use({ hostOptions });

    test(
      "reports a failure in full, sees each edit, and passes nothing that exits early or is empty",
      { tag: hostOptions.nodeTest ? "@extended" : [] },
      async ({ page }) => {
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
      },
    );

    if (hostOptions.nodeTest) return;

    test(
      "runs commands, brings their changes back, guards tests, and survives a deadline",
      extendedAfterFirst(index),
      async ({ page, host }) => {
        const [made, removed, guarded, after, zipped, late, last] = await resultsOf(page, {
          sandbox,
          files: { ...project, "图.bin": { base64: "AP8=" } },
          limits: { toolTimeoutMs: 3000 },
          script: [
            bash("mkdir -p out node_modules/x && cp 图.bin out/copy.bin && echo x > node_modules/x/y && echo 你好"),
            bash("rm sum.js; exit 3"),
            bash("echo broken > sum.test.js"),
            bash("head -n 1 sum.test.js"),
            // These take more of Node for granted than a browser has.
            bash("echo Größe $((6 * 7)) | gzip | gunzip"),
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
        expect(zipped.message.content).toContain("Größe 42");
        expect(late.problem.code).toMatch(/_timeout$/);
        expect(last.message.content).toContain("copy.bin");
        expect(host.running()).toBe(0);
      },
    );
  });
}

test("a project with a package installs once, in a span of its own @extended", async ({ page, host }) => {
  await open(page, "npm-package");
  await run(page);

  await expect(region(page, "Timeline").getByTitle("install")).toBeVisible();
  await expect(turns(page)).toContainText("1 passed");
  expect(host.commands.filter((command) => command.startsWith("npm install"))).toHaveLength(1);
});

test("a cancel ends a process that ignores kill(), and the next command works @extended", async ({ page, host }) => {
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

for (const [index, [name, hostOptions, reason]] of [
  ["cannot boot", { boots: false }, "The service is unavailable."],
  ["boots but can run nothing", { blocked: "Third-party storage is blocked." }, "Third-party storage is blocked."],
].entries()) {
  test.describe(`when WebContainer ${name}`, () => {
    test.use({ hostOptions });

    test(
      "the page says why, and one click runs the scenario in the embedded sandbox",
      extendedAfterFirst(index),
      async ({ page }) => {
        await open(page, "cart-total");
        await button(page, "Run on WebContainer").click();
        await expect(page.getByRole("alert")).toContainText(reason);

        await button(page, "Run in the embedded sandbox").click();
        await expect(status(page)).toContainText("Finished");
      },
    );
  });
}
