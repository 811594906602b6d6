// Projects with snapshots, under Vitest and Jest as they run in CI.

import { fails, manifest, passes, refused, vitestFile } from "./kinds.fixture";

const HEADERS = {
  vitest: "// Vitest Snapshot v1, https://vitest.dev/guide/snapshot.html",
  jest: "// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing",
};
const SNAP = "__snapshots__/a.test.js.snap";

const quoted = (text) => `\`${text.replace(/[`\\]|\$\{/g, "\\$&")}\``;

function snapshotFile(header, snapshots) {
  const lines = Object.entries(snapshots).map(([key, text]) => `exports[${quoted(key)}] = ${quoted(text)};\n`);
  return [`${header}\n`, ...lines].join("\n");
}

const under = (runner, files) => (code, snapshots, more) => ({
  ...files(code),
  ...(snapshots && { [SNAP]: snapshotFile(HEADERS[runner], snapshots) }),
  ...more,
});
export const inVitest = under("vitest", (code) => ({
  ...manifest("CI=1 vitest run", { type: "module", devDependencies: { vitest: "^4" } }),
  "a.test.js": vitestFile(code),
}));
export const inJest = under("jest", (code) => ({ ...manifest("jest --ci", {}), "a.test.js": code }));

const one = (body) => `test("a", async () => { ${body} });`;
const withCrlf = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replaceAll("\n", "\r\n")]));

const ONE = one("expect(1).toMatchSnapshot();");
const NESTED = `describe("s", () => { ${one('expect(1).toMatchSnapshot(); expect(2).toMatchSnapshot("h"); expect(3).toMatchSnapshot();')} });`;
const THROWING = 'expect(() => { throw new RangeError("far", { cause: new Error("near") }); })';
const CAUGHT = one("try { expect(2).toMatchInlineSnapshot(`1`); } catch {}");
const PADDED = one('expect(1).toMatchInlineSnapshot(" 1 ");');
const SHARED = `const check = (value, text) => expect(value).toMatchInlineSnapshot(text);\n${one('check(1, "1"); check(2, "2");')}`;
const TABLE = 'test.each([{ s: "x", o: { n: 1 } }])("$s $o %#", () => { expect(1).toMatchSnapshot(); });';
const INLINE_BLOCK = one('expect({ a: "x" }).toMatchInlineSnapshot(`\n    {\n      "a": "x",\n    }\n  `);');
const LONG = 'Array.from({ length: 1200 }, (_, n) => ({ text: "x".repeat(1000), n: n < 1199 || "last" }))';

const alike = (project) => [
  passes("a match", project(ONE, { "a 1": "1" })),
  fails("a mismatch", project(ONE, { "a 1": "2" }), /`a 1` mismatched/),
  fails("no snapshot file", project(ONE), /no snapshot `a 1`/),
  fails("an empty inline snapshot", project(one("expect(1).toMatchInlineSnapshot();")), /is empty/),
  passes("escapes", project(one('expect("`${\\\\\\"\\r\\n").toMatchSnapshot();'), { "a 1": '\n"`${\\"\n"\n' })),
  passes("an indented block", project(INLINE_BLOCK)),
  passes(
    "CRLF",
    withCrlf(
      project(INLINE_BLOCK + one("expect([1]).toMatchSnapshot();").replace('"a"', '"b"'), { "b 1": "\n[\n  1,\n]\n" }),
    ),
  ),
  passes(
    "the number that an inline snapshot takes",
    project(one("expect(1).toMatchInlineSnapshot(`1`); expect(2).toMatchSnapshot();"), { "a 2": "2" }),
  ),
  passes(
    "property matchers",
    project(one("expect({ at: new Date(), n: 1 }).toMatchSnapshot({ at: expect.any(Date) });"), {
      "a 1": '\n{\n  "at": Any<Date>,\n  "n": 1,\n}\n',
    }),
  ),
  fails(
    "a property that does not match",
    project(one("expect({ at: 1 }).toMatchSnapshot({ at: expect.any(Date) });"), {
      "a 1": '\n{\n  "at": Any<Date>,\n}\n',
    }),
    /properties/,
  ),
  passes(
    "a serializer",
    project(`expect.addSnapshotSerializer({ test: (n) => n === 1, serialize: () => "one" }); ${ONE}`, { "a 1": "one" }),
  ),
  fails("not", project(one("expect(1).not.toMatchSnapshot();"), { "a 1": "2" }), /"not"/),
  fails("a function that does not throw", project(one("expect(() => {}).toThrowErrorMatchingSnapshot();")), /to throw/),
  fails(
    "a wrong resolution",
    project(one("await expect(Promise.resolve(2)).resolves.toMatchSnapshot();"), { "a 1": "1" }),
    /mismatched/,
  ),
  fails("an obsolete snapshot", project(ONE, { "a 1": "1", "gone 1": "1" }), /obsolete.*`gone 1`/),
  fails(
    "an obsolete snapshot beside a todo",
    project(`${ONE} test.todo("b");`, { "a 1": "1", "b 1": "1" }),
    /obsolete/,
  ),
  passes("a skipped test's snapshot", project(`${ONE} test.skip("b", () => {});`, { "a 1": "1", "b 1": "1" })),
  passes(
    "the end of a long value",
    project(`expect.addSnapshotSerializer({ test: (value) => value?.all, serialize: ({ all }, c, i, d, r, print) => String(print(all, c, i, d, r).includes("last")) });
      ${one(`expect({ all: ${LONG} }).toMatchInlineSnapshot(\`true\`);`)}`),
  ),
];

const vitest = [
  ...alike(inVitest),
  passes("keys", inVitest(NESTED, { "s > a 1": "1", "s > a > h 1": "2", "s > a 2": "3" })),
  passes("a table's keys", inVitest(TABLE, { "'x' { n: 1 } 0 1": "1" })),
  passes(
    "a percent sign in a table's keys",
    inVitest(TABLE.replace("$s $o %#", "%%").replace(/\[.*\]/, "[5]"), { "% 5 1": "1" }),
  ),
  passes("an error", inVitest(one(`${THROWING}.toThrowErrorMatchingInlineSnapshot(\`[RangeError: far]\`);`))),
  passes("a mismatch that is caught", inVitest(CAUGHT)),
  passes("spaces around a snapshot", inVitest(PADDED)),
  fails("one inline snapshot for two values", inVitest(SHARED), /different values/),
  fails("a soft mismatch", inVitest(one("expect.soft(2).toMatchInlineSnapshot(`1`);")), /mismatched/),
  passes(
    "a file",
    inVitest(one('await expect("a\\n").toMatchFileSnapshot("out/a.txt");'), null, { "out/a.txt": "a\r\n" }),
  ),
  fails(
    "a file with one more line break",
    inVitest(one('await expect("a").toMatchFileSnapshot("a.txt");'), null, { "a.txt": "a\n" }),
    /mismatched a\.txt/,
  ),
  fails(
    "a missing file that nobody awaits",
    inVitest(one('expect("").toMatchFileSnapshot("a.txt");')),
    /no snapshot file/,
  ),
  passes("a snapshot file with no test file", inVitest(ONE, { "a 1": "1" }, { "__snapshots__/b.test.js.snap": "" })),
];

const jest = [
  ...alike(inJest),
  passes("keys", inJest(NESTED, { "s a 1": "1", "s a: h 1": "2", "s a 2": "3" })),
  passes("a table's keys", inJest(TABLE.replace("%#", "$#"), { 'x {"n": 1} 0 1': "1" })),
  passes("an error", inJest(one(`${THROWING}.toThrowErrorMatchingSnapshot();`), { "a 1": '\n"far\nCause: near"\n' })),
  fails("a mismatch that is caught", inJest(CAUGHT), /mismatched/),
  fails("spaces around a snapshot", inJest(PADDED), /mismatched/),
  passes("one inline snapshot for two values", inJest(SHARED)),
  passes("a mismatch that is expected", inJest(ONE.replace("test", "test.failing"), { "a 1": "2" })),
  passes("a spy", inJest(one('expect(jest.spyOn(Math, "abs")).toMatchInlineSnapshot(`[MockFunction]`);'))),
  fails(
    "a file",
    inJest(one('await expect("a").toMatchFileSnapshot("a.txt");'), null, { "a.txt": "a" }),
    /Jest has no/,
  ),
  fails("Vitest's header", inJest(ONE, null, { [SNAP]: snapshotFile(HEADERS.vitest, { "a 1": "1" }) }), /Jest refuses/),
  fails(
    "a snapshot file with no test file",
    inJest(ONE, { "a 1": "1" }, { "__snapshots__/b.test.js.snap": "" }),
    /b\.test\.js\.snap is obsolete/,
  ),
  refused(
    "a format of the project's own",
    inJest(ONE, { "a 1": "1" }, { "jest.config.js": "module.exports = { snapshotFormat: { indent: 4 } };" }),
    /snapshotFormat \(jest\.config\.js\)/,
  ),
];

export const snapshots = { "Vitest's snapshots": vitest, "Jest's snapshots": jest };
