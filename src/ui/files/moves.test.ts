import { expect, test } from "vitest";
import { applyChanges, createTree } from "../../workspace/tree";
import { filesAt, renamingOf } from "./moves";

const tree = createTree({ "src/a": "1", "src/old/a": "2", "src.txt": "3", "lib/a": "4", "docs/b": "5" });
const renamed = (entry, to) => Object.fromEntries(applyChanges(tree, renamingOf(tree, entry, to).changes).files);

test("a folder holds its files at any depth, and none whose name only starts like it", () => {
  expect(filesAt(tree, "src")).toEqual(["src/a", "src/old/a"]);
});

test.each([
  ["to a new name", "./app/", { "app/a": "1", "app/old/a": "2" }],
  ["into another folder", "docs", { "docs/a": "1", "docs/old/a": "2" }],
  ["into itself", "src/old", { "src/old/a": "1", "src/old/old/a": "2" }],
])("a folder moves %s", (_name, to, moved) => {
  expect(renamed("src", to)).toEqual({ "src.txt": "3", "lib/a": "4", "docs/b": "5", ...moved });
});

test("the same name changes nothing", () => {
  expect(renamingOf(tree, "src", "src").changes).toEqual([]);
});

test.each([
  ["src", "lib", "path_taken"],
  ["src", "src.txt", "path_under_file"],
  ["src", "../out", "path_outside"],
  ["src", ".", "path_invalid"],
  ["src.txt", "docs", "path_is_folder"],
])("renaming %s to %s is refused as %s", (entry, to, code) => {
  expect(() => renamingOf(tree, entry, to)).toThrow(
    expect.objectContaining({ problem: expect.objectContaining({ code }) }),
  );
});
