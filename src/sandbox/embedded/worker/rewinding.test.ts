import { expect, test } from "vitest";
import { createTree } from "../../../workspace/tree";
import { runCode, runTests, sandbox, within } from "../sandbox.fixture";

const FRESH = "return [typeof left, typeof [].left, JSON.stringify([null, true, false]), process.env.LEFT ?? null];";
const LEAVE = "globalThis.left = Array.prototype.left = process.env.LEFT = 1; JSON.left = 1;";

test.each([
  ["returned", "return 1;"],
  ["threw", "throw new Error();"],
  ["left a timer", "setInterval(() => progress('late'), 1); return 1;"],
  ["left a rejection", "Promise.reject(new Error()); return 1;"],
  ["grew its memory a little", "globalThis.big = 'x'.repeat(3e6).split('y'); return 1;"],
  ["grew its memory a lot", "globalThis.big = new Uint8Array(6e7).fill(1); return 1;"],
  ["overflowed its stack", "(function down() { [1].map(down); })();"],
  ["exited", "process.exit(1);"],
  ["spun", "for (;;);"],
])("nothing is left for the next call by one that %s", async (_, ending) => {
  for (let round = 0; round < 3; round += 1) {
    await sandbox
      .runCode(LEAVE + ending, { ...within(ending === "for (;;);" ? 100 : 20_000), scope: {} })
      .catch(() => {});
    expect(await runCode(FRESH)).toEqual(["undefined", "undefined", "[null,true,false]", null]);
  }
});

test("nothing is left for the next test file, script or call by a test file or a script", async () => {
  const leaving = `expect([typeof left, typeof [].left]).toEqual(["undefined", "undefined"]); ${LEAVE}`;
  const files = { "a.test.js": `test("a", () => { ${leaving} });`, "b.test.js": `test("b", () => { ${leaving} });` };
  expect(await runTests(files)).toMatchObject({ ok: true, passed: 2 });

  const tree = createTree({ "a.js": `console.log(typeof left, typeof [].left); ${LEAVE}` });
  const { output } = await sandbox.exec(tree, "node a.js; node a.js | cat", within());

  expect(output).toBe("undefined undefined\n".repeat(2));
  expect(await runCode(FRESH)).toEqual(["undefined", "undefined", "[null,true,false]", null]);
});

test("each call has random numbers of its own", async () => {
  expect(await runCode("return Math.random();")).not.toBe(await runCode("return Math.random();"));
});
