import { expect, test } from "vitest";
import { foldRuns } from "./fold-runs";

const folded = (letters) =>
  foldRuns(
    [...letters].map((letter) => ({ letter })),
    ({ letter }) => letter === "K",
  ).map((each) => (Array.isArray(each) ? each.length : each.letter));

test("a run of rows is gathered, and a single one is left in its place", () => {
  expect(folded("abcKdKef")).toEqual([3, "K", "d", "K", 2]);
  expect(folded("")).toEqual([]);
});
