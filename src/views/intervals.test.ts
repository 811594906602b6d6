// Reference values from Newcombe (1998), Statistics in Medicine 17: pages 857–872 for one rate, 873–890 for two.

import { expect, test } from "vitest";
import { difference, wilson } from "./intervals";

const rate = (passed, judged) => ({ passed, judged });
const rounded = (interval) => interval.map((end) => end.toFixed(4)).join(" ");

test.each([
  [81, 263, "0.2553 0.3662"],
  [15, 148, "0.0624 0.1605"],
  [0, 20, "0.0000 0.1611"],
  [1, 29, "0.0061 0.1718"],
])("%i of %i has the interval %s", (passed, judged, interval) => {
  expect(rounded(wilson(rate(passed, judged)))).toBe(interval);
});

test.each([
  [rate(56, 70), rate(48, 80), "0.0524 0.3339"],
  [rate(9, 10), rate(3, 10), "0.1705 0.8090"],
  [rate(0, 10), rate(0, 20), "-0.1611 0.2775"],
  [rate(10, 10), rate(0, 20), "0.6791 1.0000"],
])("%j less %j has the interval %s", (a, b, interval) => {
  expect(rounded(difference(a, b))).toBe(interval);
});
