// What a run's checks come to.

import type { Check } from "./checks";

export interface Verdict {
  outcome: Check["outcome"];
  passed: number;
  total: number;
}

/**
 * The check that explains why a run did not pass. One that could not be judged outranks a failure, or only the runs
 * that might have passed would drop out of a pass rate. Tests are the exception, since an agent can break those itself.
 */
export function decidingCheck(checks: readonly Check[]): Check | undefined {
  return (
    checks.find(({ outcome, kind }) => outcome === "unjudged" && kind !== "testsPass") ??
    checks.find(({ outcome }) => outcome !== "passed")
  );
}

export function verdictOf(checks: readonly Check[]): Verdict {
  return {
    outcome: decidingCheck(checks)?.outcome ?? "passed",
    passed: checks.filter(({ outcome }) => outcome === "passed").length,
    total: checks.length,
  };
}
