// Verdicts in the container, from real npm and real test runners on the stand-in.

import { describe, expect, test } from "vitest";
import { createTree } from "../../workspace/tree";
import { standInSandbox, within } from "./sandbox.fixture";

const NODE = 'const test = require("node:test"); const assert = require("node:assert");\n';
const passing = `${NODE}test("passes", () => {});`;
const failing = `${NODE}test("fails", () => assert.fail());`;

const project = (scripts, files) => createTree({ "package.json": JSON.stringify({ scripts }, null, "\t"), ...files });
const codesOf = ({ errors }) => errors.map(({ problem }) => problem.code);

async function reportOf(tree, { files, nodeTest } = {}) {
  const { sandbox } = await standInSandbox({ nodeTest });
  return sandbox.runTests(tree, { ...within(), files });
}

describe.each(["works", "unreported"])("where node --test %s", (nodeTest) => {
  test("a failing pretest is no pass, even for chosen files", async () => {
    const tree = project({ pretest: "echo stale; exit 3", test: "node --test" }, { "a.test.js": passing });
    const report = await reportOf(tree, { nodeTest, files: ["a.test.js"] });

    expect(report).toMatchObject({ ok: false, output: expect.stringContaining("\nstale\n") });
    expect(codesOf(report)).toEqual(["container_no_results"]);
  });

  test("a command that fails after the tests is no pass", async () => {
    const report = await reportOf(project({ test: "node --test && exit 2" }, { "a.test.js": passing }), { nodeTest });

    expect(report).toMatchObject({ ok: false, passed: 1 });
    expect(codesOf(report)).toEqual(["tests_npm_failed"]);
  });

  test("every run in a script counts, in whatever script or folder it is", async () => {
    const scripts = { test: "npm run first; cd b && node --test", first: "node --test a.test.js" };
    const { ok, tests } = await reportOf(project(scripts, { "a.test.js": failing, "b/b.test.js": passing }), {
      nodeTest,
    });

    expect(ok).toBe(false);
    expect(tests).toMatchObject([
      { file: "a.test.js", status: "failed" },
      { file: "b/b.test.js", status: "passed" },
    ]);
  });

  test("chosen files run with the script's variables and flags", async () => {
    const tree = project(
      { test: "MODE=live NODE_OPTIONS=--no-warnings node -r ./set-up.js --test *.test.js" },
      {
        "set-up.js": 'globalThis.base = "ready";',
        "it's $a.test.js": `${NODE}test("a", () => assert.equal(base + process.env.MODE, "readylive"));`,
        "b.test.js": failing,
      },
    );

    expect(await reportOf(tree, { nodeTest, files: ["it's $a.test.js"] })).toMatchObject({ ok: true, passed: 1 });
  });

  test("a hook that fails in a file with no tests is no pass", async () => {
    const hooked = `${NODE}test.after(() => assert.fail());`;
    const report = await reportOf(createTree({ "a.test.js": passing, "test/hooks.js": hooked }), { nodeTest });

    expect(report).toMatchObject({ ok: false, passed: 1 });
  });

  test("a project with no script is tested, and a named file that is missing is no pass", async () => {
    const { sandbox } = await standInSandbox({ nodeTest });
    const tree = createTree({ "a.test.js": passing });

    expect(await sandbox.runTests(tree, within())).toMatchObject({ ok: true, passed: 1 });
    expect(await sandbox.runTests(tree, { ...within(), files: ["gone.test.js"] })).toMatchObject({ ok: false });
  });
});

test("a script's own reporters work beside ours, and package.json is put back", async () => {
  const { sandbox } = await standInSandbox();
  const runs = [
    "node --test --test-reporter tap",
    "node --test --test-reporter=tap --test-reporter-destination=own.tap",
    "cat own.tap",
  ];
  const tree = project({ test: runs.join(" && ") }, { "a.test.js": `${passing} console.log("hello");` });
  const report = await sandbox.runTests(tree, within());

  expect(report).toMatchObject({ ok: true, passed: 2 });
  expect(report.output.match(/hello/g)).toHaveLength(2);
  expect(await sandbox.exec(tree, "true", within())).toMatchObject({ changes: [] });
});

test("the fallback runner says that it ran, and names each flag that it ignores", async () => {
  const tree = project(
    { test: "node --test --test-timeout 5 --test-only '**/*.check.js'" },
    { "a/b.check.js": passing },
  );
  const { passed, warnings } = await reportOf(tree, { nodeTest: "missing" });

  expect(passed).toBe(1);
  expect(warnings).toMatchObject([
    { code: "container_fallback" },
    { params: { flag: "--test-timeout 5" } },
    { params: { flag: "--test-only" } },
  ]);
});

test("the fallback runner names what a test asked of it in vain", async () => {
  const signalled = `${NODE} test("a", { signal: new AbortController().signal }, () => {});`;
  const tree = project({ test: "node --test" }, { "a.test.js": signalled });

  expect((await reportOf(tree, { nodeTest: "missing" })).warnings).toMatchObject([
    { code: "container_fallback" },
    { code: "container_fallback_differs", params: { feature: "{ signal }" } },
  ]);
});

test("a plain script runs as written, and only a test's own early exit fails it", async () => {
  const checks = `${NODE}
    test("script", () => assert.equal(require("./package.json").scripts.test, "node --test --test-force-exit"));
    test("child", () => void require("node:child_process").execSync("node -e 'process.exit(0)'"));`;
  const exits = `${NODE}test("exits", () => process.exit(0));`;
  const report = await reportOf(
    project({ test: "node --test --test-force-exit" }, { "a.test.js": checks, "mocha.test.js": exits }),
  );

  expect(report).toMatchObject({ ok: false, passed: 2, failed: 0, warnings: [], errors: [{ file: "mocha.test.js" }] });
});

test("Vitest is not given a flag twice", async () => {
  const tree = project({ test: "vitest --run --globals" }, { "a.test.js": 'test("a", () => {});' });
  expect(await reportOf(tree)).toMatchObject({ ok: true, passed: 1 });
});

test("an unknown runner says that it ran more than the chosen files", async () => {
  const report = await reportOf(project({ test: "echo 'node --test'" }), { files: ["a.test.js"] });
  expect(report).toMatchObject({ ok: true, exitCode: 0, warnings: [{ code: "container_files_ignored" }] });
});

test.each([
  ["vitest", 'import { describe, it } from "vitest";'],
  ["mocha", ""],
])("the results of %s are read, with a failure's line", async (runner, imports) => {
  const report = await reportOf(
    createTree({
      "package.json": JSON.stringify({ type: "module", scripts: { test: runner }, devDependencies: { [runner]: "*" } }),
      "test/a.test.js": `import assert from "node:assert"; ${imports}
      describe("s", () => {
        it("good", () => {});
        it("bad", () => assert.strictEqual(1, 2));
        it.skip("later", () => {});
      });`,
    }),
  );

  expect(report).toMatchObject({ ok: false, passed: 1, failed: 1, skipped: 1 });
  expect(report.tests.find(({ failure }) => failure).failure).toMatchObject({ file: "test/a.test.js", line: 4 });
});

test("an unknown runner is judged by its exit status", async () => {
  const report = await reportOf(project({ test: "echo bad; exit 2" }));
  expect(report).toMatchObject({ ok: false, exitCode: 2, output: expect.stringContaining("bad") });
});
