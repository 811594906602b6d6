import { expect, test } from "vitest";
import { foldRuns } from "./fold-runs";

const folded = (letters) =>
  foldRuns(
    [...letters].map((letter) => ({ letter })),
    ({ letter }) => letter === "K",
  ).map((each) => (Array.isArray(each) ? each.length : each.letter));

test("a run of three or more is gathered, and a shorter one is left in its place", () => {
  expect(folded("abcKdeKfghi")).toEqual([3, "K", "d", "e", "K", 4]);
  expect(folded("")).toEqual([]);
});
