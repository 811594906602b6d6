import { expect, test } from "vitest";
import { diffRows } from "./diff-rows";

const numbered = (count, word) => Array.from({ length: count }, (_, index) => `${word} ${index + 1}\n`).join("");
const outline = ({ rows }) =>
  rows
    .map((row) => `${row.afterGap ? "…" : ""}${{ same: "", added: "+", removed: "-" }[row.kind]}${row.line}`)
    .join(" ");

test("changes are numbered and keep two lines of context", () => {
  const before = numbered(20, "line");
  const after = before.replace("line 4\n", "四\n五\n").replace("line 20\n", "");

  expect(outline(diffRows(before, after))).toBe("2 3 -4 +4 +5 6 7 …19 20 -20");
});

test("equal texts have no rows, but a changed line ending does", () => {
  expect(diffRows("a\n", "a\n").rows).toEqual([]);
  expect(outline(diffRows("a\n", "a\r\n"))).toBe("-1 +1");
});

test("a huge rewrite becomes one replacement between its common ends", () => {
  const { rows, coarse } = diffRows(`top\n${numbered(5000, "old")}end`, `top\n${numbered(5000, "new")}end`);

  expect(coarse).toBe(true);
  expect(rows).toHaveLength(10_002);
  expect(rows.filter((row) => row.kind === "same").map((row) => row.text)).toEqual(["top\n", "end"]);
});
