import { expect, test } from "vitest";
import { readNumber } from "./read-number";

test.each([
  [" 12 ", 12],
  ["１２", 12],
  ["", "needNumber"],
  ["0x10", "needNumber"],
  ["1.2.3", "needNumber"],
  ["1。5", "needInteger"],
  ["0", "needAtLeast"],
  ["101", "needAtMost"],
])("%j reads as %j where 1 to 100 is allowed", (text, expected) => {
  expect(readNumber(text, { min: 1, max: 100, integer: true })).toBe(expected);
});
