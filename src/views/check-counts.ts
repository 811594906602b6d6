// How often each of a scenario's checks failed under each variant, whatever values the cases gave it.

import type { Check } from "../core/checks";
import type { Experiment, TrialResult } from "../core/experiment";
import { trialAt } from "../core/trials";

export interface CheckCount {
  /** One run's. */
  check: Check;
  /** Its subject is not the same in every case. */
  variesByCase: boolean;
  /** By variant. */
  failed: number[];
}

/** A case's own checks follow its scenario's, so a check is known by its kind and its place among that kind. */
export function checkCounts(experiment: Experiment, trials: readonly TrialResult[]): CheckCount[] {
  const counts = new Map<string, CheckCount>();

  for (const { index, outcome, checks = [] } of trials) {
    const { scenario, variant } = trialAt(experiment, index);

    for (const [place, check] of outcome === "unreached" ? [] : checks.entries()) {
      const ordinal = checks.slice(0, place).filter(({ kind }) => kind === check.kind).length;
      const key = [scenario, check.kind, ordinal].join(" ");
      const count = counts.get(key) ?? { check, variesByCase: false, failed: experiment.variants.map(() => 0) };

      count.variesByCase ||= check.subject !== count.check.subject;
      count.failed[variant] = (count.failed[variant] ?? 0) + Number(check.outcome === "failed");
      counts.set(key, count);
    }
  }

  return [...counts.values()];
}
