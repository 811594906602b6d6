// Projects that turn on how Vitest behaves.

import {
  fails,
  manifest,
  nodeFile,
  passes,
  passesWarned,
  refused,
  spin,
  THROW,
  underVitest,
  vitestFile,
  wait,
  warns,
} from "./kinds.fixture";

const GOOD = 'test("good", () => {});';
const API = { "api.js": 'export const get = () => "real", put = () => "real"; export default "real";' };

const inTest = (code, more) => underVitest(`test("a", async () => { ${code} });`, more);
const flagged = (flags, code, more) => underVitest(code, { ...manifest(`vitest run ${flags}`), ...more });
const withGlobals = (code) => ({ ...manifest("vitest run --globals"), "a.test.js": code });

const mocking = (imports, mock, check, more) =>
  underVitest(`import ${imports} from "./api.js"; ${mock}; test("a", async () => { ${check}; });`, { ...API, ...more });
const ONLY_GET = 'vi.mock("./api.js", () => ({ get: () => "fake" }))';

export const vitest = [
  passes("an export that a factory gives", mocking("{ get, put }", ONLY_GET, 'expect(get()).toBe("fake")')),
  fails(
    "an export that a factory omits",
    mocking("{ put }", ONLY_GET, "expect(put).toBeUndefined()"),
    /No "put" export/,
  ),
  fails("the same through a namespace", mocking("* as api", ONLY_GET, "api.put"), /No "put" export/),
  fails("the same through import()", mocking("{ get }", ONLY_GET, '(await import("./api.js")).put'), /No "put" export/),
  fails("a default that a factory omits", mocking("api", ONLY_GET, "api.get()"), /No "default" export/),
  fails(
    "an export that an async factory omits",
    mocking("{ put }", 'vi.mock("./api.js", async () => ({}))', "[put]"),
    /No "put" export/,
  ),
  passes(
    "a look for an omitted export",
    mocking("* as api", ONLY_GET, 'expect(["put" in api, Object.keys(api)]).toEqual([false, ["get"]])'),
  ),
  fails("a factory that returns no object", mocking("api", 'vi.mock("./api.js", () => () => 1)', "api()"), /object/),
  fails(
    "a factory that reads a later variable",
    underVitest(`const n = 1; vi.mock("./api.js", () => ({ n })); import "./api.js"; ${GOOD}`, API),
    /initializ/,
  ),
  warns(
    "a mock declared inside a test",
    underVitest(
      `import { get } from "./api.js"; test("a", () => expect(get()).toBe("real")); test("b", () => { ${ONLY_GET}; });`,
      API,
    ),
    "vi.mock",
  ),
  fails(
    "a mock in __mocks__",
    mocking("{ get }", 'vi.mock("./api.js")', "expect(get()).toBeUndefined()", {
      "__mocks__/api.js": 'export const get = () => "fake";',
    }),
    /fake/,
  ),
  passes("an automatic mock", mocking("{ get }", 'vi.mock("./api.js")', "expect(get()).toBeUndefined()")),
  fails(
    "a mock that only spies",
    mocking("{ get }", 'vi.mock("./api.js", { spy: true })', "expect(get()).toBeUndefined()"),
    /spy/,
  ),
  fails(
    "a mock that `require` passes by",
    underVitest('vi.mock("./m.cjs", () => ({ n: 2 })); test("a", () => expect(require("./m.cjs").n).toBe(2));', {
      "m.cjs": "exports.n = 1;",
    }),
    /expected 1 to be 2/,
  ),
  fails("a mock of an arrow called with new", inTest("new (vi.fn(() => ({})))();"), /constructor/),
  fails("timers that are not faked", inTest("vi.advanceTimersByTime(1);"), /not faked/),
  fails("timers advanced with only the date faked", inTest("vi.setSystemTime(0); vi.runAllTimers();"), /not faked/),
  fails("a wait that outlasts its limit", inTest(`await vi.waitFor(() => ${wait(300)}, 50);`), /timed out/i),
  fails("a method that only Jest has", inTest("vi.setTimeout(1000);"), /not a function/),

  fails("a busy test", underVitest(`test("a", () => { ${spin(40)} }, 10);`), /10 ms/),
  fails("a busy hook", underVitest(`beforeEach(() => { ${spin(40)} }, 10); ${GOOD}`), /10 ms/),
  fails("--testTimeout", flagged("--testTimeout 50", `test("a", () => ${wait(300)});`), /50 ms/),
  fails("--hook-timeout", flagged("--hook-timeout=50", `beforeAll(() => ${wait(300)}); ${GOOD}`), /50 ms/),
  fails(
    "a hook's limit in setConfig",
    underVitest(`vi.setConfig({ hookTimeout: 50 }); beforeAll(() => ${wait(300)}); ${GOOD}`),
    /50 ms/,
  ),
  passes(
    "a hook that outlasts a test's limit",
    flagged("--testTimeout=2000", `beforeAll(() => ${wait(2100)}); ${GOOD}`),
  ),
  fails(
    "a suite's timeout",
    underVitest(`describe("s", { timeout: 50 }, () => { test("a", () => ${wait(300)}); });`),
    /50 ms/,
  ),
  fails("options after the body", underVitest('test("a", () => {}, { timeout: 50 });'), /options/),

  passes("test.fails around a failure", underVitest(`test.fails("a", () => { ${THROW} });`)),
  fails("test.fails around a pass", underVitest('test.fails("a", () => {});'), /expected to fail/),
  fails("too many assertions", inTest("expect.assertions(1); expect(1).toBe(1); expect(2).toBe(2);"), /2 ran/),
  fails("no assertion", inTest("expect.hasAssertions();"), /0 ran/),
  fails("a soft assertion", inTest("expect.soft(1).toBe(2);"), /expected 1 to be 2/),
  fails(
    "a rejection that nothing awaits",
    inTest("expect(Promise.resolve(1)).rejects.toThrow();"),
    /instead of rejecting/,
  ),
  fails("an unhandled rejection", inTest(`Promise.reject(new Error("reached")); await ${wait(5)};`), /reached/),
  fails("a failing clean-up", underVitest(`beforeEach(() => () => { ${THROW} }); ${GOOD}`), /reached/),
  fails("an empty async suite", underVitest(`describe("s", async () => {}); ${GOOD}`), /No test found/),
  fails("a spy on a built-in's namespace", inTest('vi.spyOn(await import("node:fs"), "existsSync");'), /read-only/),
  passes("Vite's switches", inTest("expect([import.meta.env.DEV, import.meta.env.MODE]).toEqual([true, 'test']);")),
  fails("a failing afterAll", underVitest(`afterAll(() => { ${THROW} }); ${GOOD}`), /reached/),
  fails("a hook that is no function", underVitest(`beforeEach(undefined); ${GOOD}`), /function/),
  fails("a suite inside a test", inTest("describe('s', () => {});"), /inside a test/),
  fails("Mocha's `this`", underVitest('test("a", function () { this.timeout(100); });'), /undefined/),
  fails("an exit", inTest("process.exit(0);"), /early/),
  refused("`.only` beside another test", underVitest(`test.only("a", () => {}); ${GOOD}`), /only/),
  fails("`.only` in CI", underVitest('test.only("a", () => {});', manifest("CI=true vitest run")), /only/),
  warns(
    "concurrent tests",
    underVitest(
      `let last; for (const n of "ab") test.concurrent(n, async () => { last = n; await ${wait(5)}; expect(last).toBe(n); });`,
    ),
    "concurrent",
  ),
  warns("repeats", underVitest('let n = 0; test("a", { repeats: 2 }, () => expect(++n).toBe(1));'), "repeats"),
  passes("Vitest's variables", inTest('expect([process.env.NODE_ENV, process.env.VITEST]).toEqual(["test", "true"]);')),

  passes("globals", withGlobals('it("a", ({ task }) => expect(vi.fn()()).toBe(task.none));')),
  fails("a callback with globals", withGlobals('it("a", (done) => { done(); });'), /not a function/),
  fails("Jest's object with globals", withGlobals('it("a", () => { jest.fn(); });'), /jest is not defined/),
  fails("Mocha's hooks with globals", withGlobals(`before(() => {}); ${GOOD}`), /before is not defined/),
  fails(
    "an error's class with globals",
    withGlobals('it("a", () => expect(() => { throw new TypeError("x"); }).toThrow(new RangeError("x")));'),
    /error/,
  ),
  fails("globals turned off", { ...manifest("vitest run --globals=false"), "a.test.js": GOOD }, /test is not defined/),
  fails(
    "an import that only Mocha has",
    underVitest(`import { before } from "vitest"; before(() => {}); ${GOOD}`),
    /not a function|undefined/,
  ),

  fails("a file of bare assertions", underVitest(GOOD, { "b.test.js": vitestFile("expect(1).toBe(1);") }), /no tests/),
  fails("a file for node:test", underVitest(GOOD, { "b.test.js": nodeFile(GOOD) }), /node:test/),
  fails(
    "no file that Vitest takes for a test",
    { ...manifest("vitest run"), "test/a.js": vitestFile(GOOD) },
    /No test files/,
  ),
  passes("a helper in the test folder", underVitest(GOOD, { "test/helper.js": THROW })),
  passes("a filter by part of a path", flagged("a.te", GOOD, { "b.test.js": THROW })),
  fails("a filter that matches nothing", flagged("lost", GOOD), /lost/),
  passes("an excluded file", flagged("--exclude b.test.js", GOOD, { "b.test.js": THROW })),
  passes("flags that change only the printing", flagged("--reporter=dot --silent --no-color", GOOD)),
  warns("coverage", flagged("--coverage", GOOD), "--coverage"),
  warns(
    "shared modules",
    flagged(
      "--no-isolate --no-file-parallelism",
      'test("a", () => expect(globalThis.n = (globalThis.n ?? 0) + 1).toBe(1));',
      {
        "b.test.js": vitestFile('test("b", () => expect(globalThis.n = (globalThis.n ?? 0) + 1).toBe(1));'),
      },
    ),
    "--no-isolate",
  ),
  warns(
    "a configuration",
    underVitest(GOOD, { "vitest.config.js": "export default { test: { expect: { requireAssertions: true } } };" }),
    "vitest.config.js",
  ),
  warns("Vite's configuration", underVitest(GOOD, { "vite.config.js": THROW }), "vite.config.js"),
  warns("a named configuration", flagged("-c other.js", GOOD, { "other.js": THROW }), "other.js"),
  passesWarned(
    "globals from a configuration",
    { ...manifest("vitest"), "a.test.js": GOOD, "vitest.config.js": "export default { test: { globals: true } };" },
    "vitest.config.js",
  ),
  // Split, or Vitest would obey it in this file too.
  warns("an environment in a comment", underVitest(`// @vitest-${"environment"} no-such-dom\n${GOOD}`), "no-such-dom"),
];
