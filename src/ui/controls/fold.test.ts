import { expect, test } from "vitest";
import { fold } from "./fold";

test("short text is left whole, even one line over", () => {
  expect(fold("a\nb\nc\n", 2)).toEqual({ shown: "a\nb\nc\n", hiddenLines: 0 });
});

test("long text keeps its opening lines and counts the rest", () => {
  expect(fold("a\nb\nc\nd\n", 2)).toEqual({ shown: "a\nb", hiddenLines: 2 });
});

test("one huge line is cut between characters", () => {
  expect(fold(`a${"😀".repeat(5000)}`, 1).shown).toBe(`a${"😀".repeat(99)}`);
});
