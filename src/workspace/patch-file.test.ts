// Real git must turn the old files into exactly the new ones.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { bytesOf, contentOf } from "./content";
import { patchBetween } from "./patch-file";
import { createTree } from "./tree";

function applied(before, after) {
  const cwd = mkdtempSync(join(tmpdir(), "loopglass-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));

  for (const [path, content] of Object.entries(before)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), bytesOf(content));
  }
  execFileSync("git", ["apply"], { cwd, stdio: "pipe", input: patchBetween(createTree(before), createTree(after)) });

  const paths = readdirSync(cwd, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [relative(cwd, path), contentOf(readFileSync(path))]));
}

const binary = { base64: "AP8BAg==" };
const versions = [
  undefined,
  "",
  "\n",
  "a",
  "a\n",
  "a\r\nb\r\n",
  "a\r\nb",
  "a\rb\r",
  "\uFEFF一\n",
  "-- a\n++ b\n",
  binary,
];

test.each(["f", "a b/c d ", "说明/文 件\u3000", 'say "hi"', "tab\there", "bell \u0007", "-x", "b/a b/"])(
  "a file named %j goes from any kind of content to any other",
  (name) => {
    const pairs = versions.flatMap((before) => versions.map((after) => [before, after]));
    const [before, after] = [0, 1].map((side) =>
      Object.fromEntries(pairs.flatMap((pair, at) => (pair[side] === undefined ? [] : [[name + at, pair[side]]]))),
    );

    expect(applied(before, after)).toEqual(after);
  },
);

test.each([
  ["a file is renamed", { "a.js": "x\n", e: "", b: binary }, { "src/b.js": "x\n", f: "", c: binary }],
  ["two files swap names", { a: "1\n", b: "2\n" }, { a: "2\n", b: "1\n" }],
  ["a file becomes a folder", { lib: "x\n" }, { "lib/index.js": "x\n" }],
  ["a folder becomes a file", { "lib/index.js": "x\n" }, { lib: "x\n" }],
  ["a name holds a control character", { "a\u0001b": "1\n", "a\u007fb": "" }, { "a\u0001b": "2\n" }],
])("%s", (_name, before, after) => {
  expect(applied(before, after)).toEqual(after);
});

test("a name in Chinese stays readable", () => {
  expect(patchBetween(createTree({}), createTree({ "说明.md": "a\n" }))).toContain("+++ b/说明.md\n");
});

test("any change to a text applies, whatever its line endings", () => {
  const text = fc.string({ unit: fc.constantFrom("a\n", "b\n", "c\r\n", "\n", "\r", " ", "\\", "字"), size: "medium" });
  const pairs = fc.sample(fc.tuple(text, text, text, text), { seed: 1, numRuns: 300 });
  const before = Object.fromEntries(pairs.map(([head, old, , tail], at) => [`f${at}`, head + old + tail]));
  const after = Object.fromEntries(pairs.map(([head, , now, tail], at) => [`f${at}`, head + now + tail]));

  expect(applied(before, after)).toEqual(after);
});
