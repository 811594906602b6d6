import { expect, test } from "vitest";
import { foldRuns, lastHolders } from "./folding";

const folded = (letters) =>
  foldRuns(
    [...letters].map((letter) => ({ letter })),
    ({ letter }) => letter === "K",
  ).map((each) => (Array.isArray(each) ? each.length : each.letter));

test("a run of rows is gathered, and a single one is left in its place", () => {
  expect(folded("abcKdKef")).toEqual([3, "K", "d", "K", 2]);
  expect(folded("")).toEqual([]);
});

test("one row is opened for each text, and none for a text that is shown already", () => {
  const rows = ["rain in Paris", "sun in Paris", "snow in Oslo", "fog in Lima"];
  expect(lastHolders(/Paris|Oslo|Lima/g, rows, (row) => [row], ["Oslo"])).toEqual(["sun in Paris", "fog in Lima"]);
});
