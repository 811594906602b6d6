// Compares two variants row by row. The repeats of a row are averaged, so they never count as more rows.

import { pairedDifference, type Interval, type Pairs } from "./intervals";

const SIGNIFICANCE = 0.05;

/** By row, whether each of its judged runs passed. */
export type Outcomes = ReadonlyMap<number, readonly boolean[]>;

export interface Pairing {
  /** How many rows both have judged. */
  rows: number;
  /** How many of them the variant passes more often than the baseline does. */
  fixes: number;
  breaks: number;
  /** The chance of a split at least so uneven, if the two were alike. */
  p: number;
  /** Of the variant's pass rate less the baseline's. */
  difference: Interval;
  verdict: "better" | "worse" | "unclear";
}

/** One row says nothing of how rows vary. Its interval is the whole range, and is not worth showing. */
export function hasInterval({ rows }: { rows: number }): boolean {
  return rows > 1;
}

export function scoreOf(passes: readonly boolean[]): number {
  return passes.reduce((sum, isPass) => sum + Number(isPass), 0) / passes.length;
}

export function pair(variant: Outcomes, baseline: Outcomes): Pairing {
  const scores = sharedScores(variant, baseline);
  const rows = scores.length;
  const fixes = scores.filter(([own, other]) => own > other).length;
  const breaks = scores.filter(([own, other]) => own < other).length;

  const p = signTest(fixes, breaks);
  const difference: Interval = hasInterval({ rows }) ? pairedDifference(pairsOf(scores)) : [-1, 1];
  return { rows, fixes, breaks, p, difference, verdict: verdictOn({ fixes, breaks, p, difference }) };
}

/** The exact two-sided sign test. With one run a row, it is McNemar's exact test. */
export function signTest(fixes: number, breaks: number): number {
  const changed = fixes + breaks;
  // In logarithms, since a half to the power of a few thousand is less than a number can hold.
  let logChance = -changed * Math.LN2;
  let tail = 0;

  for (let count = 0; count <= Math.min(fixes, breaks); count += 1) {
    tail += Math.exp(logChance);
    logChance += Math.log((changed - count) / (count + 1));
  }

  return Math.abs(fixes - breaks) <= 1 ? 1 : 2 * tail;
}

/** Each side of a row has as many runs as the other, or the one with fewer would be a perfect pass more often. */
function sharedScores(variant: Outcomes, baseline: Outcomes): [number, number][] {
  const scores: [number, number][] = [];

  for (const [row, own] of variant) {
    const other = baseline.get(row);
    if (other) scores.push([scoreOf(own.slice(0, other.length)), scoreOf(other.slice(0, own.length))]);
  }

  return scores;
}

/** A row that passes some of its repeats is shared among the four counts, and adds one to their sum. */
function pairsOf(scores: [number, number][]): Pairs {
  const pairs = { both: 0, firstOnly: 0, secondOnly: 0, neither: 0 };

  for (const [first, second] of scores) {
    pairs.both += Math.min(first, second);
    pairs.firstOnly += Math.max(0, first - second);
    pairs.secondOnly += Math.max(0, second - first);
    pairs.neither += 1 - Math.max(first, second);
  }

  return pairs;
}

/** The test counts rows and the interval weighs them. Many slight gains may not make up for one great loss. */
function verdictOn({ fixes, breaks, p, difference }: Omit<Pairing, "rows" | "verdict">): Pairing["verdict"] {
  const [low, high] = difference;
  if (p >= SIGNIFICANCE) return "unclear";
  if (fixes > breaks) return low > 0 ? "better" : "unclear";

  return high < 0 ? "worse" : "unclear";
}
