import { expect, test } from "vitest";
import { firstProtected } from "./protection";
import { isTestFile } from "./test-files";
import { createTree } from "./tree";

function isProtected(path, argument, protect = true) {
  const tree = createTree({ "src/a.test.js": `await expect(html).toMatchFileSnapshot(${argument});` });
  return firstProtected([{ path, content: "" }], protect, tree) === path;
}

test.each([
  ["src/__snapshots__/a.test.js.snap", "name"],
  ["src/__snapshots__/page.html", "name"],
  ["src/__file_snapshots__/page.html", "name"],
  ["src/out/page (1).html", '"./out/page (1).html"'],
  ["golden.txt", "\n  '../golden.txt',\n  'a hint'"],
  ["src/out/en/page.js", "`out/${language}/${name}.js`"],
  ["cases/one.output", "`${path}.output`"],
  ["src/out/page.html", 'path.join(__dirname, "out", "page.html")'],
  ["golden/a.txt", "`${import.meta.dirname}/../golden/a.txt`"],
  ["a.html", "`${ __dirname }/../a.html`"],
  ["src/a.html", "`${__dirname}/./a.html`"],
  ["src/a.html", '__dirname + "/a.html"'],
  ["golden/a.txt", 'fileURLToPath(new URL("../golden/a.txt", import.meta.url))'],
  ["a.html", "`${process.cwd()}/a.html`"],
  ["lib/golden/a.txt", "`${here}/../../golden/a.txt`"],
])("%s is protected as a snapshot, given %s", (path, argument) => {
  expect(isProtected(path, argument)).toBe(true);
  expect(isProtected(path, argument, false)).toBe(false);
});

test.each(['"./out/page.html"', "`./${name}.js`", "`${folder}/${name}`", "`${__dirname}/${name}.js`", '"./" + name'])(
  "the sources stay free beside %s",
  (argument) => {
    expect(isProtected("src/a.js", argument)).toBe(false);
  },
);

const protectedAmong = (paths, files) =>
  paths.filter((path) => firstProtected([{ path, content: "" }], true, createTree(files)));

test("a test in the root protects the snapshot beside it, and no other of that name", () => {
  const files = { "a.test.js": "expect(html).toMatchFileSnapshot(`${__dirname}/a.html`);" };
  expect(protectedAmong(["a.html", "src/a.html"], files)).toEqual(["a.html"]);
});

test("mocks are protected, but are no tests", () => {
  const mocks = ["__mocks__/ms.js", "__mocks__/@shop/price.js", "src/__mocks__/api.ts"];

  expect(protectedAmong([...mocks, "src/mocks/api.ts"], {})).toEqual(mocks);
  expect(mocks.filter(isTestFile)).toEqual([]);
});

test("what a tsconfig.json extends or refers to is protected, however far away", () => {
  const files = {
    "tsconfig.json": '{ // a\n"extends": ["./c/base", "./absent.json"], "references": [{ "path": "app.json" }], }',
    "c/base.json": '{ "extends": "../deep.json" }',
    "deep.json": '{ "extends": "./c/base.json" }',
    "app.json": '{ "extends": ["@shop/settings/strict", "@shop/mapped/web", "#base"] }',
    "package.json": '{ "imports": { "#base": "./own.json" } }',
    "settings/package.json": '{ "name": "@shop/settings" }',
    "mapped/package.json": '{ "name": "@shop/mapped", "exports": { "./*": "./all/*.json" } }',
    "mapped/all/web.json": "{",
  };
  const near = ["c/base.json", "absent.json", "deep.json", "app.json"];
  const reached = [...near, "own.json", "settings/strict.json", "mapped/all/web.json"];

  expect(protectedAmong([...reached, "data.json", "settings/data.json"], files)).toEqual(reached);
});
