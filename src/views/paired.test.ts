// Reference values are from the test suites of statsmodels (test_mcnemar_exact) and of the R package contingencytables.

import fc from "fast-check";
import { expect, test } from "vitest";
import { pair, signTest } from "./paired";

/** One word a row and one letter a run: "+-" is a row that passed once and then failed. */
const outcomes = (text) => new Map(text.split(" ").map((row, at) => [at, [...row].map((run) => run === "+")]));
const rows = (...parts) => outcomes(parts.flatMap(([count, row]) => Array(count).fill(row)).join(" "));

test.each([
  [121, 59, 0.000004],
  [70, 59, 0.378688],
  [80, 59, 0.089452],
  [30, 60, 0.00206],
  [10, 30, 0.002221],
  [10, 10, 1],
  [6, 16, 0.052479],
])("%i fixes and %i breaks have p = %f", (fixes, breaks, p) => {
  expect(signTest(fixes, breaks)).toBeCloseTo(p, 6);
});

test("the test stays exact for thousands of rows", () => {
  let ways = 1n;
  let tail = 0n;
  for (let count = 0n; count <= 2430n; count += 1n) {
    tail += ways;
    ways = (ways * (5000n - count)) / (count + 1n);
  }

  expect(signTest(2570, 2430)).toBeCloseTo(Number((2n * tail * 10n ** 12n) / 2n ** 5000n) / 1e12, 9);
});

test("ten fixes and one break are better, and the other way round worse", () => {
  const variant = rows([10, "+"], [1, "-"], [19, "+"]);
  const baseline = rows([10, "-"], [1, "+"], [19, "+"]);

  expect(pair(variant, baseline)).toMatchObject({ rows: 30, fixes: 10, breaks: 1, verdict: "better" });
  expect(pair(baseline, variant)).toMatchObject({ rows: 30, fixes: 1, breaks: 10, verdict: "worse" });
});

test("it takes six rows to show a difference, however often each is repeated", () => {
  const verdictOn = (count) => pair(rows([count, "+".repeat(50)]), rows([count, "-".repeat(50)])).verdict;

  expect([1, 5, 6].map(verdictOn)).toEqual(["unclear", "unclear", "better"]);
});

test("many slight gains do not outweigh a great loss", () => {
  const variant = rows([12, "++++++++++"], [2, "----------"]);
  const baseline = rows([12, "+++++++++-"], [2, "++++++++++"]);

  expect(pair(variant, baseline).p).toBeLessThan(0.05);
  expect(pair(variant, baseline).verdict).toBe("unclear");
});

test("a variant gains nothing from having run less often", () => {
  expect(pair(rows([20, "+"]), rows([20, "+++-"]))).toMatchObject({ fixes: 0, breaks: 0, p: 1 });
});

test("any comparison is the mirror of its reverse, and its interval holds the difference", () => {
  const side = fc.array(fc.boolean(), { minLength: 3, maxLength: 3 });
  const holds = (sides) => {
    const [a, b] = [0, 1].map((at) => new Map(sides.map((row, index) => [index, row[at]])));
    const passes = (each) => [...each.values()].flat().filter(Boolean).length;
    const observed = (passes(a) - passes(b)) / (3 * sides.length);
    const [low, high] = pair(a, b).difference;

    expect(pair(b, a).difference).toEqual([expect.closeTo(-high, 6), expect.closeTo(-low, 6)]);
    expect([-1 - 1e-9 <= low, low <= observed + 1e-9, observed - 1e-9 <= high, high <= 1 + 1e-9]).not.toContain(false);
  };

  fc.assert(fc.property(fc.array(fc.tuple(side, side), { minLength: 1 }), holds), { seed: 1, numRuns: 500 });
});
