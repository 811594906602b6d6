// A false pass is the worst fault that the sandbox can have. Each of these suites must be reported as no pass.

import { expect, test } from "vitest";
import { runTests } from "./sandbox.fixture";

const NODE = 'import { test, describe, after, before } from "node:test"; import assert from "node:assert/strict";';
const PASSING = 'test("fine", () => {});';

const underNodeTest = {
  "no tests": "",
  "only skipped tests": 'test.skip("a", () => {}); test.todo("b");',
  "a throw while loading": `${PASSING} throw new Error("boom");`,
  "a syntax error": `${PASSING} const = 1;`,
  "a missing import": `import "./nowhere.js"; ${PASSING}`,
  "a missing export": `import { nothing } from "./lib.js"; test("a", () => assert.equal(nothing, undefined));`,
  "an npm package": `import "left-pad"; ${PASSING}`,
  "a caught use of the network": 'test("a", async () => { try { await fetch("http://127.0.0.1:1"); } catch {} });',
  "an early exit": `${PASSING} test("b", () => process.exit(0));`,
  "an exit status": `${PASSING} process.exitCode = 1;`,
  "a promise that never settles": 'test("a", () => new Promise(() => {}));',
  "a rejection": 'test("a", async () => { await null; assert.equal(1, 2); });',
  "a late throw": 'test("a", () => { setTimeout(() => assert.equal(1, 2), 50); });',
  "an unhandled rejection": 'test("a", () => { Promise.reject(new Error("lost")); });',
  "a thrown undefined": 'test("a", () => { throw undefined; });',
  "an error passed to done": 'test("a", (t, done) => done(new Error("no")));',
  "a failing subtest": 'test("a", async (t) => { await t.test("b", () => assert.ok(false)); });',
  "an unmet plan": 'test("a", (t) => { t.plan(2); t.assert.ok(true); });',
  "a failing hook": `after(() => assert.fail("no")); ${PASSING}`,
  "a throw in describe": `${PASSING} describe("s", () => { throw new Error("no"); });`,
  "different URLs": 'test("a", () => assert.deepEqual(new URL("http://a/"), new URL("http://b/")));',
  "different causes": 'test("a", () => assert.deepEqual(new Error("e", { cause: 1 }), new Error("e", { cause: 2 })));',
  "a replaced Object.is": 'Object.is = () => true; test("a", () => assert.equal(1, 2));',
  "runaway recursion": 'test("a", function again() { again(); });',
  "runaway memory": 'test("a", () => { const all = []; for (;;) all.push(new Uint8Array(1 << 24)); });',
};

const underGlobals = {
  "a wrong value": 'it("a", () => expect({ a: [1] }).toEqual({ a: [2] }));',
  "a wrong resolution": 'it("a", () => expect(Promise.resolve(1)).resolves.toBe(2));',
  "a missing throw": 'it("a", () => expect(() => {}).toThrow());',
  "too few assertions": 'it("a", () => { expect.assertions(1); });',
  "an unknown matcher": 'it("a", () => expect(1).toBeSplendid());',
  "a snapshot": 'it("a", () => expect(1).toMatchSnapshot());',
  "only, which hides a failure": 'it.only("a", () => {}); it("b", () => expect(1).toBe(2));',
  "a plug-in of the project's own that replaces a matcher":
    'require("chai").use((chai) => chai.Assertion.addMethod("toBe", () => {})); it("a", () => expect(1).toBe(2));',
  "a replaced expect": 'globalThis.expect = () => ({ toBe() {} }); it("a", () => expect(1).toBe(2));',
};

const cases = [
  ...Object.entries(underNodeTest).map(([name, code]) => [name, `${NODE}\n${code}`]),
  ...Object.entries(underGlobals),
];

test.each(cases)("%s is no pass", async (_name, code) => {
  const report = await runTests({ "lib.js": "export const something = 1;", "a.test.js": code });

  expect(report.ok).toBe(false);
  expect(report.failed + report.errors.length).toBeGreaterThan(0);
});

test("the same frame passes around a sound test", async () => {
  expect(await runTests({ "a.test.js": `${NODE}\n${PASSING}` })).toMatchObject({ ok: true, passed: 1 });
});
