// Projects that turn on how node:test and node:assert behave.

import {
  fails,
  manifest,
  nodeFile,
  passes,
  passesWarned,
  refused,
  spin,
  THROW,
  underNode,
  wait,
  warns,
} from "./kinds.fixture";

const GOOD = 'test("good", () => {});';
const inTest = (code, more) => underNode(`test("a", async (t) => { ${code} });`, more);
const limited = (ms, code) => underNode(code, manifest(`node --test --test-timeout=${ms}`));

export const nodeTest = [
  fails("a slow test under --test-timeout", limited(400, `test("a", () => ${wait(2000)});`), /400 ms/),
  fails(
    "a slow file under --test-timeout",
    limited(500, `for (const n of "abc") test(n, () => ${wait(300)});`),
    /500 ms/,
  ),
  fails("a busy test under --test-timeout", limited(30, `test("a", () => { ${spin(60)} });`), /30 ms/),
  passes("a quick test under --test-timeout", limited(20_000, `test("a", () => ${wait(10)});`)),
  fails("a test's own timeout", underNode(`test("a", { timeout: 20 }, () => ${wait(200)});`), /20 ms/),
  passes(
    "a busy test, which its own timeout cannot stop",
    underNode(`test("a", { timeout: 10 }, () => { ${spin(30)} });`),
  ),
  fails(
    "a suite's timeout, over its tests together",
    underNode(`describe("s", { timeout: 150 }, () => { for (const n of "abc") it(n, () => ${wait(100)}); });`),
    /150 ms/,
  ),
  fails("a hook's timeout", underNode(`beforeEach(() => ${wait(200)}, { timeout: 20 }); ${GOOD}`), /20 ms/),
  fails("the timeout of a test's hook", inTest(`t.after(() => ${wait(200)}, { timeout: 20 });`), /20 ms/),
  fails("a timeout that is no number", underNode('test("a", { timeout: "5s" }, () => {});'), /timeout/),
  warns("an aborted signal", underNode('test("a", { signal: AbortSignal.abort() }, () => {});'), "signal"),

  warns(
    "tests that race",
    underNode(`let last; describe("s", { concurrency: 2 }, () => {
      for (const n of "ab") it(n, async () => { last = n; await ${wait(5)}; assert.equal(last, n); });
    });`),
    "concurrency",
  ),
  passes("a concurrency of one", underNode('describe("s", { concurrency: 1 }, () => { it("a", () => {}); });')),
  warns("a subtest that nothing awaits", inTest(`t.test("b", () => ${wait(30)});`), "t.test"),
  passes("subtests awaited together", inTest(`await Promise.all(["b", "c"].map((n) => t.test(n, () => ${wait(5)})));`)),
  fails("a subtest after its parent's end", inTest('setTimeout(() => t.test("b", () => {}), 20);'), /parent/),
  fails("a plan that a late assertion meets", inTest("t.plan(1); setTimeout(() => t.assert.ok(true), 20);"), /plan/),
  fails("two plans", inTest("t.plan(1); t.plan(1); t.assert.ok(true);"), /plan/),
  fails("a callback and a promise", underNode('test("a", async (t, done) => done());'), /callback/),
  fails("a callback called twice", underNode('test("a", (t, done) => { done(); done(); });'), /more than once/),
  fails("a callback never called", underNode('test("a", (t, done) => {});'), /never finished/),
  passes("a failing todo", underNode(`${GOOD} test("a", { todo: true }, () => { ${THROW} });`)),
  fails("a throw after t.skip()", underNode(`${GOOD} test("a", (t) => { t.skip(); ${THROW} });`), /reached/),
  fails("a test beside `only`", underNode(`test.only("a", () => {}); test("b", () => { ${THROW} });`), /reached/),

  fails("a failing before", underNode(`describe("s", () => { before(() => { ${THROW} }); ${GOOD} });`), /reached/),
  fails("a failing before with no subtest", inTest(`t.before(() => { ${THROW} });`), /reached/),
  fails("a failing afterEach", underNode(`afterEach(() => { ${THROW} }); ${GOOD}`), /reached/),
  fails(
    "a hook in a suite with no tests",
    underNode(`${GOOD} describe("s", () => { after(() => { ${THROW} }); });`),
    /reached/,
  ),
  fails(
    "a hook around skipped tests",
    underNode(`${GOOD} describe("s", () => { before(() => { ${THROW} }); it.skip("a", () => {}); });`),
    /reached/,
  ),
  fails("a suite that rejects", underNode(`describe("s", async () => { ${GOOD} await null; ${THROW} });`), /reached/),

  fails(
    "a rejection after the tests",
    inTest('setTimeout(() => Promise.reject(new Error("reached")), 20);'),
    /reached/,
  ),
  fails("an assertion that nothing awaits", inTest("assert.rejects(async () => {});"), /Missing expected rejection/),
  fails(
    "an error event with no listener",
    inTest('new (await import("node:events")).default().emit("error", new Error("reached"));'),
    /reached/,
  ),
  fails(
    "a throw in an event listener",
    inTest(
      `const at = new EventTarget(); at.addEventListener("x", () => { ${THROW} }); at.dispatchEvent(new Event("x"));`,
    ),
    /reached/,
  ),
  fails("an exit status", inTest("process.exitCode = 2;"), /status to 2/),
  fails(
    "an exit status set on the way out",
    inTest('process.on("exit", () => { process.exitCode = 2; });'),
    /status to 2/,
  ),
  fails(
    "an exit status set before the exit",
    inTest(`process.once("beforeExit", () => { process.exitCode = 2; });`),
    /status to 2/,
  ),
  refused("an early exit", underNode(`test("a", () => process.exit(0)); test("b", () => { ${THROW} });`), /early/),
  refused("no test at all", underNode(""), /no tests/),
  fails(
    "a timer that does not keep Node alive",
    inTest("await new Promise((done) => setTimeout(done, 500).unref());"),
    /never finished/,
  ),

  fails("a variable that is no text", inTest("process.env.PORT = 80; assert.equal(process.env.PORT, 80);"), /'80'/),
  fails("different prototypes", inTest("assert.deepEqual(Object.create(null), {});"), /deep-equal|identical/),
  fails(
    "different symbols",
    inTest('assert.deepEqual({ [Symbol.for("a")]: 1 }, { [Symbol.for("a")]: 2 });'),
    /deep-equal/,
  ),
  fails(
    "different buffers",
    inTest("assert.deepEqual(new Uint8Array([1]).buffer, new Uint8Array([2]).buffer);"),
    /deep-equal/,
  ),
  fails("different errors", inTest('assert.deepEqual(new TypeError("a"), new TypeError("b"));'), /deep-equal/),
  fails("the wrong class of error", inTest(`assert.throws(() => { ${THROW} }, TypeError);`), /reached/),
  fails("a validator that returns no true", inTest(`assert.throws(() => { ${THROW} }, () => 1);`), /reached/),
  fails("a synchronous throw for rejects", inTest(`await assert.rejects(() => { ${THROW} });`), /reached/),
  fails("an assertion with one argument", inTest("assert.equal(undefined);"), /must be specified/),
  fails("a mock of what is no method", inTest('t.mock.method({ a: 1 }, "a");'), /must be a method/),
  fails("timers mocked twice", inTest("t.mock.timers.enable(); t.mock.timers.enable();"), /already enabled/),
  fails("a file removed as a folder", inTest('(await import("node:fs")).rmdirSync("package.json");'), /ENOTDIR/),
  fails("a write into a missing folder", inTest('(await import("node:fs")).writeFileSync("no/a", "");'), /ENOENT/),

  passes("a file that Node does not take for a test", underNode(GOOD, { "b.spec.js": THROW, "tests/c.js": THROW })),
  passesWarned(
    "no file that Node takes for a test",
    { ...manifest("node --test"), "a.spec.js": nodeFile(GOOD) },
    "npm test",
  ),
  fails(
    "a helper in a named folder",
    { ...manifest("node --test test"), "test/a.js": nodeFile(GOOD), "test/fixtures/b.js": THROW },
    /reached/,
  ),
  warns(
    "TypeScript with no compiler",
    { ...manifest("node --test a.test.ts"), "a.test.ts": nodeFile(GOOD) },
    "a.test.ts",
  ),
  fails(
    "Vitest's API",
    { ...manifest("node --test"), "a.test.js": `import { test } from "vitest"; ${GOOD}` },
    /Vitest/,
  ),
  fails("a negative time", inTest("t.mock.timers.enable(); t.mock.timers.setTime(-1);"), /from 0 up/),
  fails("a date as the time", inTest("t.mock.timers.enable(); t.mock.timers.setTime(new Date(5));"), /from 0 up/),
  fails("a negative starting time", inTest("t.mock.timers.enable({ now: -1 });"), /from 0 up/),
  passes("a date as the starting time", inTest("t.mock.timers.enable({ now: new Date(5) });")),
  warns("a function that Node 20 lacks", inTest("Object.groupBy([1], String);"), "Object.groupBy"),
  warns("a method of sets that it lacks", inTest("new Set().union(new Set());"), "Set.prototype.union"),
  warns("a method of iterators that it lacks", inTest("new Map().keys().map(String);"), "Iterator.prototype.map"),
  passes(
    "a URL and its parameters",
    inTest(`const url = new URL("http://127.0.0.1/?b=1&b=2"), params = url.searchParams;
      params.set("a", "x y&"); params.sort();
      assert.equal(url.href, "http://127.0.0.1/?a=x+y%26&b=1&b=2");
      url.search = "c=3";
      assert.deepEqual(Object.fromEntries(url.searchParams), { c: "3" });
      assert.equal(String(new URLSearchParams(params)), "c=3");
      assert.equal(String(new URLSearchParams({ n: 1 })), "n=1");
      params.delete("c");
      assert.equal(url.href, "http://127.0.0.1/");`),
  ),
];
