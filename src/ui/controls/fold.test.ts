import { expect, test } from "vitest";
import { fold, linesToShow } from "./fold";

test("short text is left whole, even one line over", () => {
  expect(fold("a\nb\nc\n", 2)).toEqual({ shown: "a\nb\nc\n", hiddenLines: 0 });
});

test("long text keeps its opening lines and counts the rest", () => {
  expect(fold("a\nb\nc\nd\n", 2)).toEqual({ shown: "a\nb", hiddenLines: 2 });
});

test("one huge line is cut between characters", () => {
  expect(fold(`a${"😀".repeat(5000)}`, 1).shown).toBe(`a${"😀".repeat(99)}`);
});

test.each([
  ["far down", `${"a\n".repeat(500)}needle\n${"b\n".repeat(500)}`],
  ["deep in one line", `${"a".repeat(50_000)}needle${"b".repeat(50_000)}`],
  ["both above and below the fold", `needle\n${"a\n".repeat(50)}needle\n${"b\n".repeat(50)}`],
])("a match %s is unfolded, and what follows stays folded", (_name, text) => {
  const { shown } = fold(text, linesToShow(text, /needle/g, 3));

  expect(shown.length).toBeGreaterThanOrEqual(text.lastIndexOf("needle") + "needle".length);
  expect(shown.length).toBeLessThan(text.length - 50);
});

test("a match that already shows unfolds nothing", () => {
  expect(linesToShow(`a\nb\nneedle\n${"c\n".repeat(50)}`, /needle/g, 3)).toBe(3);
});
