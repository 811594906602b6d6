// 95% confidence intervals for pass rates. docs/statistics.md gives the sources.

const Z = 1.959964;

export interface Rate {
  passed: number;
  judged: number;
}

/** How many rows two variants passed. */
export interface Pairs {
  both: number;
  firstOnly: number;
  secondOnly: number;
  neither: number;
}

export type Interval = [low: number, high: number];

/** Wilson's score interval, which stays sensible for few runs and for rates near 0 or 1. */
export function wilson({ passed, judged }: Rate): Interval {
  if (judged === 0) return [0, 1];

  const centre = passed + Z ** 2 / 2;
  const spread = Z * Math.sqrt((passed * (judged - passed)) / judged + Z ** 2 / 4);
  const total = judged + Z ** 2;

  return [passed === 0 ? 0 : (centre - spread) / total, passed === judged ? 1 : (centre + spread) / total];
}

/** Newcombe's interval for the first rate minus the second, where both were measured on the same rows (his method 10). */
export function pairedDifference(pairs: Pairs): Interval {
  const { both, firstOnly, secondOnly, neither } = pairs;
  const judged = both + firstOnly + secondOnly + neither;
  const first = marginsOf({ passed: both + firstOnly, judged });
  const second = marginsOf({ passed: both + secondOnly, judged });

  const phi = correlationOf(pairs);
  const combined = (a: number, b: number): number => Math.sqrt(Math.max(0, a ** 2 - 2 * phi * a * b + b ** 2));
  const difference = first.rate - second.rate;

  return [difference - combined(first.below, second.above), difference + combined(first.above, second.below)];
}

function marginsOf(counts: Rate): { rate: number; below: number; above: number } {
  const rate = rateOf(counts);
  const [low, high] = wilson(counts);

  return { rate, below: rate - low, above: high - rate };
}

/** A positive one is corrected for continuity, or two variants that always agree would be known to be equal. */
function correlationOf({ both, firstOnly, secondOnly, neither }: Pairs): number {
  const margins = (both + firstOnly) * (secondOnly + neither) * (both + secondOnly) * (firstOnly + neither);
  if (margins === 0) return 0;

  const agreement = both * neither - firstOnly * secondOnly;
  const correction = (both + firstOnly + secondOnly + neither) / 2;
  return (agreement > 0 ? Math.max(0, agreement - correction) : agreement) / Math.sqrt(margins);
}

export function rateOf({ passed, judged }: Rate): number {
  return judged === 0 ? 0 : passed / judged;
}
