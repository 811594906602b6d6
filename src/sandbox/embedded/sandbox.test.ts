import { expect, test } from "vitest";
import { createTree } from "../../workspace/tree";
import { runCode, runTests, sandbox, within } from "./sandbox.fixture";

test("code reads its scope and returns JSON", async () => {
  expect(await runCode("return { sum: args.a + (await 2) }", { args: { a: 1 } })).toEqual({ sum: 3 });
});

test.each([
  ["node:test", 'import test from "node:test"; import assert from "node:assert/strict";', "assert.equal"],
  ["globals", "", "((a: number, b: number) => expect(a).toBe(b))"],
])("a failure under %s has its name, values, file and line", async (_name, imports, equal) => {
  const report = await runTests({
    "sum.ts": "export const sum = (a: number, b: number): number => a - b;",
    "sum.test.ts": `${imports} import { sum } from "./sum.js";
      test("zero", () => ${equal}(sum(0, 0), 0));
      test("adds", () => ${equal}(sum(3, 2), 5));`,
  });

  expect(report).toMatchObject({ ok: false, passed: 1, failed: 1, errors: [] });
  expect(report.tests[1]).toMatchObject({
    name: "adds",
    failure: { expected: "5", actual: "1", file: "sum.test.ts", line: 3 },
  });
});

test.each([
  ["an endless loop", "for (;;) {}", "embedded_timeout"],
  ["an endless pattern", '/(a+)+$/.test("a".repeat(60) + "b")', "embedded_timeout"],
  ["runaway recursion", "const again = () => again() + 1; again();", "embedded_stack_overflow"],
  ["runaway memory", "const all = []; for (;;) all.push(new Uint8Array(1 << 24));", "embedded_out_of_memory"],
  ["a promise that never settles", "await new Promise(() => {});", "code_never_settled"],
  ["a throw", 'throw new Error("no")', "code_threw"],
])("%s is an error, and the next call works", async (_name, body, code) => {
  await expect(sandbox.runCode(body, { ...within(1000), scope: {} })).rejects.toMatchObject({ problem: { code } });
  expect(await runCode("return 1")).toBe(1);
});

test("code reaches no network, storage or environment, and leaves nothing for the next call", async () => {
  await expect(runCode('await fetch("http://127.0.0.1:1")')).rejects.toThrow(/does not support fetch/);
  expect(await runCode("globalThis.left = 1; return [typeof indexedDB, typeof postMessage, process.env]")).toEqual([
    "undefined",
    "undefined",
    {},
  ]);
  expect(await runCode("return typeof left")).toBe("undefined");
});

test("the usual parts of node:test work", async () => {
  const report = await runTests({
    "data.json": '{ "n": 2 }',
    "lib/index.js": "exports.double = (n) => n * 2;",
    "test/a.js": `
      const { test, describe, it, beforeEach, mock } = require("node:test");
      const assert = require("node:assert");
      const fs = require("node:fs");
      const path = require("node:path");
      let count = 0;
      describe("suite", () => {
        beforeEach(() => count++);
        it("hook", () => assert.equal(count, 1));
        it.skip("skipped", () => assert.fail());
      });
      test("plan and subtest", async (t) => {
        t.plan(2);
        t.assert.equal(require("../lib").double(require("../data.json").n), 4);
        await t.test("inner", () => {});
      });
      test("mock and timers", (t) => {
        const spy = mock.fn();
        t.mock.timers.enable({ apis: ["setTimeout"] });
        setTimeout(spy, 9000);
        t.mock.timers.tick(9000);
        assert.equal(spy.mock.callCount(), 1);
      });
      test("files", () => assert.match(fs.readFileSync(path.join(__dirname, "../data.json"), "utf8"), /"n"/));`,
  });

  expect(report).toMatchObject({ ok: true, passed: 5, skipped: 1, errors: [] });
});

test("the usual parts of Vitest work", async () => {
  const report = await runTests({
    "clock.ts": "export const hour = (): number => 1;",
    "a.spec.ts": `
      import { describe, expect, it, vi } from "vitest";
      import { hour } from "./clock";
      vi.mock("./clock", () => ({ hour: () => 9 }));
      describe("suite", () => {
        it.each([[1, 2], [2, 4]])("doubles %i", (n, twice) => expect(n * 2).toBe(twice));
        it("mocks a module", () => expect(hour()).toBe(9));
        it("rejects", () => expect(Promise.reject(new Error("no"))).rejects.toThrow("no"));
        it("fakes time", () => {
          vi.useFakeTimers();
          const spy = vi.fn();
          setTimeout(spy, 50);
          vi.runAllTimers();
          expect(spy).toHaveBeenCalledOnce();
        });
        it.todo("later");
      });`,
  });

  expect(report).toMatchObject({ ok: true, passed: 5, skipped: 1, errors: [] });
});

test("the shell pipes text through node and npm scripts", async () => {
  const tree = createTree({
    "package.json": '{ "scripts": { "shout": "node shout.js" } }',
    "shout.js": 'console.log(require("fs").readFileSync(0, "utf8").trim().toUpperCase(), process.argv[2] ?? "")',
  });
  const { output, exitCode } = await sandbox.exec(
    tree,
    "echo 北京 ok | node shout.js 好; node -p 6*7 2>/dev/null",
    within(),
  );

  expect([output, exitCode]).toEqual(["北京 OK 好\n42\n", 0]);
  expect((await sandbox.exec(tree, "npm run shout -- 1", within())).output).toBe(" 1\n");
  expect((await sandbox.exec(tree, "npm install", within())).output).toMatch(/WebContainer/);
});
