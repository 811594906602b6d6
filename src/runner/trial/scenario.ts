// The scenario that a trial runs: one of the experiment's, as a variant changes it, with a case.

import type { Case } from "../../core/cases";
import type { Expectations } from "../../core/expectations";
import type { Variant } from "../../core/experiment";
import type { Scenario } from "../../core/scenario";
import { applyVariant } from "../../core/variants";
import { withCase } from "../../formats/cases/expected";
import { loopOf } from "../../loops/list";

/** Checks that never need the sandbox. One that is left out here costs only its start. */
const PLAIN_CHECKS: string[] = [
  "stopReason",
  "answerEquals",
  "answerContains",
  "answerLacks",
  "rubric",
] satisfies (keyof Expectations)[];

export function trialScenario(scenario: Scenario, variant: Variant, row?: Case): Scenario {
  // The scenario's own loop decides the default tools, so that every variant has the same ones.
  const varied = applyVariant(scenario, variant, loopOf(scenario).tools);
  return row ? withCase(varied, row) : varied;
}

/** False for a bare prompt whose answer is only compared or judged. */
export function mayRunCode({ loop, tools, hooks, output, expect = {} }: Scenario): boolean {
  const isBare = loop !== "custom" && tools?.length === 0 && !hooks && !output;
  return !isBare || Object.keys(expect).some((check) => !PLAIN_CHECKS.includes(check));
}
