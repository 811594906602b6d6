// The first four reference values are from Newcombe (1998), Statistics in Medicine 17, pages 857–872. The rest are
// from the test suites of the R packages ratesci (tests/testthat/test3.R) and contingencytables (test-ch2.R, test-ch8.R).

import { expect, test } from "vitest";
import { pairedDifference, wilson } from "./intervals";

const rate = (passed, judged) => ({ passed, judged });
const rounded = (interval) => interval.map((end) => end.toFixed(4)).join(" ");

test.each([
  [81, 263, "0.2553 0.3662"],
  [15, 148, "0.0624 0.1605"],
  [0, 20, "0.0000 0.1611"],
  [1, 29, "0.0061 0.1718"],
  [13, 16, "0.5699 0.9341"],
])("%i of %i has the interval %s", (passed, judged, interval) => {
  expect(rounded(wilson(rate(passed, judged)))).toBe(interval);
});

test.each([
  ["Newcombe's example, in ratesci", [20, 12, 2, 16], ["0.0562", "0.3292"]],
  ["Fagerland's example, in ratesci", [1, 1, 7, 12], ["-0.507", "-0.026"]],
  ["Tang's example, in ratesci", [8, 3, 1, 2], ["-0.1574", "0.4136"]],
  ["Chang's example, in ratesci", [7, 25, 2, 68], ["0.133", "0.318"]],
  ["Cavo's trial, in contingencytables", [59, 6, 16, 80], ["-0.1186", "-0.0046"]],
  ["two rows that agree, in contingencytables", [1, 0, 0, 1], ["-0.5734", "0.5734"]],
])("the paired interval is that of %s", (_source, [both, firstOnly, secondOnly, neither], ends) => {
  const digits = ends[0].split(".")[1].length;

  expect(pairedDifference({ both, firstOnly, secondOnly, neither }).map((end) => end.toFixed(digits))).toEqual(ends);
});
