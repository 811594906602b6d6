// How large a project's packages may be, and how a size is written.

import { ProblemError } from "../../core/problem";
import { problem } from "../problems";

const MAX_MEGABYTES = 50;
export const MAX_FILES = 20_000;
const MOST_NAMED = 3;

export interface Measure {
  name: string;
  bytes: number;
  count: number;
}

export function fits(packages: Measure[]): boolean {
  return total(packages, "bytes") <= MAX_MEGABYTES * 2 ** 20 && total(packages, "count") <= MAX_FILES;
}

export function checkPackageLimits(packages: Measure[]): void {
  if (fits(packages)) return;

  const [bytes, count] = [total(packages, "bytes"), total(packages, "count")];
  throw new ProblemError(
    bytes > MAX_MEGABYTES * 2 ** 20
      ? problem("packages_too_large", {
          largest: largestBy(packages, "bytes", sizeText),
          size: sizeText(bytes),
          limit: MAX_MEGABYTES,
        })
      : problem("packages_too_many_files", { largest: largestBy(packages, "count", String), count, limit: MAX_FILES }),
  );
}

export function sizeText(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 2 ** 10)} kB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

function total(packages: Measure[], unit: "bytes" | "count"): number {
  return packages.reduce((sum, each) => sum + each[unit], 0);
}

function largestBy(packages: Measure[], unit: "bytes" | "count", write: (amount: number) => string): string {
  return packages
    .toSorted((a, b) => b[unit] - a[unit])
    .slice(0, MOST_NAMED)
    .map((each) => `${each.name} (${write(each[unit])})`)
    .join(", ");
}
