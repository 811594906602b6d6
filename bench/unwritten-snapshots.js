// A project that takes snapshots of many kinds of value, under many kinds of name, for a real runner to write.

import { manifest } from "../src/sandbox/embedded/projects/kinds.fixture";

const VALUES = String.raw`
  [undefined, null, true, -0, NaN, 1e21, 10n, Symbol("s"), Symbol()]
  ""
  " padded "
  "\n"
  "a\n\n  b\r\nc\rd\n"
  "\"quoted\" \\ back\x60tick $" + "{name} \u2028 北 😀 \t"
  [/a.b\/[c]/gi, new Date(0), new Date(NaN)]
  [function named() {}, () => {}, async function* () {}, class A {}]
  { b: 1, a: { 10: 1, 9: 2 }, [Symbol("s")]: 3, "": undefined }
  [[], {}, [, 1], Object.create(null), new (class Tree { age = 1 })()]
  [new Map([[{ k: 1 }, new Set([1, "a"])]]), new WeakMap(), new WeakSet(), Promise.resolve()]
  [new Uint8Array([1]), new Float64Array([0.5]), new ArrayBuffer(1), new DataView(new ArrayBuffer(1)), Buffer.from("a")]
  [new Error("e"), new TypeError(""), Object.assign(new (class Own extends Error {})("m"), { code: 1 })]
  [new URL("http://a.test/b?c"), { toJSON: () => "own" }, Object(1), Object("ab")]
  (function () { return arguments; })(1)
  ((loop) => Object.assign(loop, { loop }))({})
  { get lazy() { return 1; } }
  [expect.any(Number), expect.anything(), expect.objectContaining({ a: expect.stringMatching(/a/) })]
  [expect.arrayContaining([1]), expect.not.stringContaining("a"), expect.closeTo(1.5, 1)]
  [mocks.fn(), mocks.fn(function named() {}), mocks.fn().mockName("own"), mocks.spyOn({ go() {} }, "go")]
  ((mock) => (mock(1, { a: 2 }), mock(), { mock }))(mocks.fn((n) => n))
  { $$typeof: Symbol.for("react.test.json"), type: "a", props: { href: "b", n: 1 }, children: ["c < d"] }`
  .trim()
  .split(/\n */);

const OTHERS = String.raw`
const snap = () => { expect(1).toMatchSnapshot(); };
const fall = () => { throw new RangeError("two\nlines", { cause: new Error("why", { cause: "because" }) }); };

test("a name with \x60, \\, $" + "{ and a\nline break", snap);
describe("", () => describe(class Suite {}, () => { test("twice", snap); test("twice", snap); }));
test.each([["a", 1.5, { b: [1] }], ["100%", -0, null]])("%s %d %j %% %# %$", snap);
test.each([[{ a: { b: 1 } }, [1, "x"], "s"]])("%s %O %o", snap);
test.each([[1.9, "2.5", [{ a: 1 }]]])("%i %f %p", snap);
test.each([{ s: "x", o: { n: [1] }, long: "y".repeat(50), f() {} }])("$s, $o, $o.n, $long, $f", snap);
describe.each([1, "a"])("suite %s", () => { test("inside", snap); });

test("hints", () => {
  expect(1).toMatchSnapshot("hint");
  expect({ a: 2 }).toMatchSnapshot({ a: expect.any(Number) }, "hint");
});
test("properties", () => {
  const value = new (class Order { id = Math.random(); lines = [{ at: new Date(), n: 1 }, 2]; who = { name: "x", age: 3 } })();
  expect(value).toMatchSnapshot({ id: expect.any(Number), lines: [{ at: expect.any(Date) }, 2], who: { name: "x" } });
  expect({ id: Math.random() }).toMatchInlineSnapshot({ id: expect.any(Number) });
});
test("matchers in a list", () => {
  expect({ all: [Math.random(), [1, 2]] }).toMatchSnapshot({ all: [expect.any(Number), [1, expect.anything()]] });
});
test("errors", async () => {
  expect(fall).toThrowErrorMatchingSnapshot("hint");
  expect(fall).toThrowErrorMatchingInlineSnapshot();
  await expect((async () => fall())()).rejects.toThrowErrorMatchingSnapshot();
  await expect((async () => fall())()).rejects.toMatchInlineSnapshot();
});
test("serializers", () => {
  expect.addSnapshotSerializer({ test: (v) => v?.old, print: (v, print, indent) => "Old\n" + indent(print(v.old)) });
  expect.addSnapshotSerializer({ test: (v) => v?.raw, serialize: (v) => v.raw });
  expect([{ old: [1] }]).toMatchSnapshot();
  expect({ raw: "\n  spaced \n" }).toMatchSnapshot();
});`;

const FILES = `
test("files", async () => {
  await expect("a\\r\\nb").toMatchFileSnapshot("out/a.txt");
  await expect({ a: ["b"] }).toMatchFileSnapshot("out/b.txt");
  expect(1).toMatchSnapshot();
});`;

export function unwrittenSnapshots(runner) {
  const tests = VALUES.map(
    (value, index) => `test("value ${index}", () => {
  const value = ${value};
  expect(value).toMatchSnapshot();
  expect(value).toMatchInlineSnapshot();
});`,
  ).join("\n");

  return runner === "jest"
    ? { ...manifest("jest", {}), "a.test.js": `const mocks = jest;\n${tests}${OTHERS}` }
    : { ...manifest("vitest run --globals"), "a.test.js": `const mocks = vi;\n${tests}${OTHERS}${FILES}` };
}
