import { expect, test } from "vitest";
import { nextOnPath, pageToOpen } from "./place";

const done = { page: 5, isSolved: true };

test.each([
  ["a newcomer starts with the first lesson", {}, undefined, "a"],
  ["a learner goes on with the latest lesson", { a: { page: 2 }, b: { page: 1 }, c: { page: 3 } }, "b", "b"],
  ["a finished lesson leads to the next", { a: { page: 2 }, b: done }, "b", "c"],
  ["the last lesson leads back to one that was skipped", { a: done, c: done }, "c", "b"],
  ["progress with no latest lesson goes on from the furthest", { a: { page: 2 }, b: { page: 3 } }, undefined, "b"],
  ["a latest lesson that is gone is passed over", { a: done }, "gone", "b"],
  ["a finished path leads nowhere", { a: done, b: done, c: done }, "a", undefined],
])("%s", (_name, progress, latest, next) => {
  expect(nextOnPath(["a", "b", "c"], progress, latest)).toBe(next);
});

test("a lesson opens where it was left, and a finished one at its start", () => {
  expect([undefined, { page: 4 }, done].map(pageToOpen)).toEqual([1, 4, 1]);
});
