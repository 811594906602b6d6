// 95% confidence intervals for pass rates.

const Z = 1.959964;

export interface Rate {
  passed: number;
  judged: number;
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

/** Newcombe's interval for the first rate minus the second. */
export function difference(a: Rate, b: Rate): Interval {
  const rateA = rateOf(a);
  const rateB = rateOf(b);
  const [lowA, highA] = wilson(a);
  const [lowB, highB] = wilson(b);

  return [
    rateA - rateB - Math.hypot(rateA - lowA, highB - rateB),
    rateA - rateB + Math.hypot(highA - rateA, rateB - lowB),
  ];
}

export function rateOf({ passed, judged }: Rate): number {
  return judged === 0 ? 0 : passed / judged;
}
