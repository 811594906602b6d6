// What the small projects do not show of snapshots: the report, the files, and older runners.

import { expect, test } from "vitest";
import { RUNNERS_FILE } from "../../workspace/packages/runner-versions";
import { createTree } from "../../workspace/tree";
import { manifest } from "./projects/kinds.fixture";
import { inJest, inVitest } from "./projects/snapshots.fixture";
import { runTests, sandbox, within } from "./sandbox.fixture";

const LIST = 'test("a", () => {\n  expect(["\\""]).toMatchSnapshot();\n});';
const depending = (name, range) => manifest(name, { devDependencies: { [name]: range } });

test("a mismatch gives its line and both texts", async () => {
  const { tests, errors } = await runTests(inJest(LIST, { "a 1": "\n[\n  1,\n]\n" }));

  expect(tests[0].failure).toMatchObject({ line: 2, expected: "[\n  1,\n]", actual: '[\n  """,\n]' });
  expect(errors).toEqual([]);
});

test("no snapshot is written, even when the runner is told to", async () => {
  const { changes, exitCode } = await sandbox.exec(createTree(inVitest(LIST)), "npx vitest run -u", within());
  expect({ changes, exitCode }).toEqual({ changes: [], exitCode: 1 });
});

test("code under test cannot rewrite its snapshots", async () => {
  const rewrite = 'require("fs").writeFileSync("__snapshots__/a.test.js.snap", "exports[`a 1`] = `2`;");';
  const report = await runTests(inJest(`${rewrite} test("a", () => expect(2).toMatchSnapshot());`, { "a 1": "1" }));

  expect(report.failed).toBe(1);
});

test("a snapshot file that is broken is named", async () => {
  const { errors } = await runTests(inVitest(LIST, null, { "__snapshots__/a.test.js.snap": "<<<<<<< HEAD" }));
  expect(errors[0].problem.message).toContain("__snapshots__/a.test.js.snap cannot be read");
});

test("with no runner named, the snapshot file says whose keys it has", async () => {
  const code = 'describe("s", () => { test("a", () => expect(1).toMatchSnapshot()); });';

  for (const files of [inVitest("", { "s > a 1": "1" }), inJest("", { "s a 1": "1" })])
    expect(await runTests({ ...files, "package.json": "{}", "a.test.js": code })).toMatchObject({ ok: true });
});

test("the format is that of the version that the project depends on", async () => {
  const old = { "a 1": '\nArray [\n  "\\"",\n]\n' };

  expect((await runTests(inJest(LIST, old, depending("jest", "^28.1.0")))).ok).toBe(true);
  expect((await runTests(inJest(LIST, old, depending("jest", "^29.0.0")))).ok).toBe(false);
});

test("an obsolete snapshot fails from Vitest 4 on", async () => {
  const withObsolete = (range) =>
    runTests(inVitest('test("a", () => {});', { "b 1": "1" }, depending("vitest", range)));

  expect((await withObsolete("^3.2.0")).ok).toBe(true);
  expect((await withObsolete("^4.1.0")).ok).toBe(false);
  expect(await withObsolete("catalog:")).toMatchObject({
    ok: true,
    warnings: [{ code: "embedded_snapshot_obsolete" }],
  });
});

test.each([
  [3, true],
  [4, false],
])("Vitest %i, as it was installed, goes before what package.json says", async (vitest, ok) => {
  const files = { ...depending("vitest", "catalog:"), [RUNNERS_FILE]: JSON.stringify({ vitest }) };
  expect(await runTests(inVitest('test("a", () => {});', { "b 1": "1" }, files))).toMatchObject({ ok, warnings: [] });
});
