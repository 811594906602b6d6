// Where commands and tests may write, and what they are told where they may not.

import { describe, expect, test } from "vitest";
import { isInconclusive } from "../../core/inconclusive";
import { createTree } from "../../workspace/tree";
import { runTests, sandbox, within } from "./sandbox.fixture";

const MS = { "node_modules/ms/index.js": "module.exports = 1;" };

const exec = (command, files = MS) => sandbox.exec(createTree(files), command, within());
const doing = (body) => ({ "src/a.test.js": `const fs = require("fs"); test("a", () => { ${body} });` });

test.each([
  ["echo x >> node_modules/ms/index.js", "EROFS"],
  ["echo x > nodir/f", "ENOENT"],
  ["{ echo x; } 2> notes.txt/f", "ENOTDIR"],
  ["sh -c 'echo x > nodir/f'", "ENOENT"],
  ["sed -i s/1/2/ node_modules/ms/index.js", "read-only"],
  ["echo x | tee node_modules/ms/index.js", "read-only"],
  ["sed -i s/1/2/ absent", "No such file"],
])("`%s` fails with its reason, and earlier changes stay", async (command, reason) => {
  expect(await exec(`echo a > notes.txt; ${command}`)).toMatchObject({
    output: expect.stringContaining(reason),
    exitCode: 1,
    changes: [{ path: "notes.txt", content: "a\n" }],
  });
});

test("sed and tee pass text on unchanged", async () => {
  const { output, changes } = await exec("echo 你好 a | sed s/a/é/ | tee f");
  expect([output, changes]).toEqual(["你好 é\n", [{ path: "f", content: "你好 é\n" }]]);
});

test("with no packages, a command or a test may write in any node_modules, and leaves nothing there", async () => {
  const { exitCode, changes } = await exec("mkdir -p node_modules/oak && echo > node_modules/oak/index.js", {});
  expect([exitCode, changes]).toEqual([0, []]);

  const report = await runTests(doing('fs.mkdirSync("node_modules/x", { recursive: true });'));
  expect(report).toMatchObject({ ok: true, passed: 1 });
});

describe("with packages", () => {
  test.each([
    "mkdir -p node_modules/oak && echo > node_modules/oak/index.js",
    "mkdir -p src/node_modules && echo > src/node_modules/oak.js",
    "mkdir -p /node_modules && echo > /node_modules/oak.js",
    "mkdir -p new/node_modules && echo > new/node_modules/oak.js && cp -r new/node_modules src/",
  ])("`%s` makes no package", async (command) => {
    const { output, exitCode } = await exec(`${command} && npm test`, { ...MS, ...doing('require("oak");') });
    expect([output, exitCode]).toEqual([expect.stringContaining("read-only"), 1]);
  });

  test.each(["tmp/p/node_modules", "node_modules/.cache"])(
    "a test may use %s, where no import looks",
    async (folder) => {
      const body = `fs.mkdirSync("${folder}/x", { recursive: true });
      fs.writeFileSync("${folder}/x/i.js", "");
      expect(fs.readdirSync("${folder}")).toEqual(["x"]);
      fs.rmSync("${folder}", { recursive: true });`;

      expect(await runTests({ ...MS, ...doing(body) })).toMatchObject({ ok: true, passed: 1 });
    },
  );

  test("a test that installs a package beside the code is inconclusive", async () => {
    const report = await runTests({ ...MS, ...doing('fs.mkdirSync("node_modules/x", { recursive: true });') });
    expect(isInconclusive(report)).toBe(true);
  });
});
