// The parts of running a `test` script that have no real runner to compare with.

import { expect, test } from "vitest";
import { isInconclusive } from "../../core/inconclusive";
import { describeTests } from "../../core/test-text";
import { createTree } from "../../workspace/tree";
import { manifest, nodeFile, THROW, underMocha, underNode, underVitest } from "./projects/kinds.fixture";
import { runTests, sandbox, within } from "./sandbox.fixture";

const GOOD = 'test("good", () => {});';
const BAD = `test("bad", () => { ${THROW} });`;
const STAGED = 'test("staged", () => assert.equal(process.env.STAGE, "live"));';

const verdictOf = (report) => describeTests(report).split("\n").at(-1);
const runOnly = (files, project) => sandbox.runTests(createTree(project), { ...within(), files });

test("the verdict names every warning, and is plain without one", async () => {
  expect(verdictOf(await runTests(underNode(GOOD)))).toBe("PASSED: 1 passed, 0 failed, 0 skipped.");
  expect(verdictOf(await runTests(underNode(GOOD, manifest("tsc --noEmit && TZ=Asia/Tokyo node --test"))))).toBe(
    "PASSED WITH WARNINGS: 1 passed, 0 failed, 0 skipped. A real runner may differ over `tsc --noEmit`, `TZ=Asia/Tokyo`.",
  );
  expect(verdictOf(await runTests(underNode(BAD, manifest("eslint . && node --test"))))).toBe(
    "NOT PASSED: 0 passed, 1 failed, 0 skipped. A real runner may differ over `eslint .`.",
  );
});

test.each([
  ["cross-env STAGE=live node --test", 0],
  ["STAGE=live tsx --test", 0],
  ["STAGE=live yarn unit", 0],
  ["STAGE=live pnpm run unit && npm run lint --if-present", 0],
  ["STAGE=live nyc --reporter text npm run unit", 1],
  ["STAGE=live node --test | tap-spec", 1],
  ["npm audit && STAGE=live node --test", 1],
])("`%s` runs the tests, with %i warnings", async (script, warnings) => {
  const fields = { type: "module", devDependencies: { tsx: "4" } };
  const report = await runTests(underNode(STAGED, manifest({ test: script, unit: "node --test" }, fields)));

  expect(report).toMatchObject({ ok: true, passed: 1 });
  expect(report.warnings).toHaveLength(warnings);
});

test("a script has the same variables whether or not it needs the shell", async () => {
  const printing = (script) =>
    runTests(underNode(`console.log(Object.entries(process.env).sort());${GOOD}`, manifest(script)));
  const { output } = await printing("node --test");

  expect(output).toContain("npm_lifecycle_event");
  expect((await printing("true && node --test")).output).toBe(output);
});

test("Jest's mocks reach `require`, and may omit an export", async () => {
  const report = await runTests({
    ...manifest("node --experimental-vm-modules node_modules/jest/bin/jest.js", {}),
    "m.js": "exports.a = exports.b = 1;",
    "a.test.js": `const m = require("./m"); jest.mock("./m", () => ({ a: 2 }));
      test("a", () => expect([m.a, m.b]).toEqual([2, undefined]));`,
  });

  expect(report).toMatchObject({ ok: true, passed: 1, warnings: [] });
});

test("an import under Jest warns unless something would compile it", async () => {
  const project = { ...manifest("jest", {}), "a.test.js": `import "node:assert"; ${GOOD}` };

  expect((await runTests(project)).warnings).toMatchObject([{ code: "embedded_jest_compiled" }]);
  expect((await runTests({ ...project, ".babelrc": "{}" })).warnings).toEqual([]);
});

test("chosen files run alone, each under the runner and the variables that the script gives it", async () => {
  const project = underMocha('it("mocha", () => {});', "", {
    ...manifest("mocha && STAGE=live node --test a.test.mjs b.test.mjs", {}),
    "a.test.mjs": nodeFile(STAGED),
    "b.test.mjs": nodeFile(BAD),
    "extra/c.js": 'it("unlisted", () => {});',
  });
  const namesOf = async (...files) =>
    (await runOnly(files, project)).tests.map(({ name, status }) => `${name} ${status}`);

  expect(await namesOf("a.test.mjs")).toEqual(["staged passed"]);
  expect(await namesOf("test", "extra/c.js")).toEqual(["mocha passed", "unlisted passed"]);
  expect((await runOnly(["a.test.mjs", "lost.js"], project)).errors).toMatchObject([{ file: "lost.js" }]);
});

test("a failing step fails a run of chosen files too", async () => {
  const project = underNode(GOOD, { ...manifest("node check.js && node --test"), "check.js": "process.exit(3);" });
  expect((await runOnly(["a.test.js"], project)).errors).toMatchObject([{ problem: { code: "tests_script_failed" } }]);
});

test.each([
  ["a script that calls itself", underNode(GOOD, manifest("npm test")), /calls itself/],
  ["a package.json that is not JSON", underNode(GOOD, { "package.json": "{" }), /not valid JSON/],
  ["a filter that is no pattern", underNode(GOOD, manifest("jest +")), /regular expression/],
  ["a redirection to no folder", underNode(GOOD, manifest("node --test > lost/log")), /no such file/i],
])("%s is no pass", async (_name, project, reason) => {
  const report = await runTests(project);

  expect(report.ok).toBe(false);
  expect(describeTests(report)).toMatch(reason);
});

test.each([
  ["a module that a skipped step may build", underNode('import "./out.js";', manifest("tsc && node --test")), true],
  ["a failure after a skipped step", underNode(BAD, manifest("tsc && node --test")), false],
  [
    "a step that needs what the sandbox lacks",
    underNode(GOOD, manifest('node -e "new ReadableStream()" && node --test')),
    true,
  ],
  ["a step that fails", underNode(GOOD, manifest("false && node --test")), false],
  ["work that outlasts a test's limit", underVitest('test("a", () => { for (let n = 0; n < 1e6; n++); }, 1);'), true],
  ["a wait that outlasts a test's limit", underVitest('test("a", () => new Promise(() => {}), 1);'), false],
])("whether %s is inconclusive", async (_name, project, expected) => {
  const report = await runTests(project);
  expect([report.ok, isInconclusive(report)]).toEqual([false, expected]);
});

test("the deadline names the test that was running, through the shell too", async () => {
  const tree = createTree(underNode('test("spins", () => { for (;;); });', manifest("node --test || true")));
  await runTests(underNode(GOOD, manifest("true && node --test")));

  await expect(sandbox.runTests(tree, within(1000))).rejects.toThrow(/"spins" \(a.test.js\)/);
});
