import { expect, test } from "vitest";
import { firstProtected } from "./protection";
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
])("%s is protected as a snapshot, given %s", (path, argument) => {
  expect(isProtected(path, argument)).toBe(true);
  expect(isProtected(path, argument, false)).toBe(false);
});

test.each(['"./out/page.html"', "`./${name}.js`", "`${folder}/${name}`", '"./" + name'])(
  "the sources stay free beside %s",
  (argument) => {
    expect(isProtected("src/a.js", argument)).toBe(false);
  },
);
