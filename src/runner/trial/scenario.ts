// The scenario that a trial runs: one of the experiment's, as a variant changes it, with a case.

import type { Case } from "../../core/cases";
import type { Variant } from "../../core/experiment";
import type { Scenario } from "../../core/scenario";
import { applyVariant } from "../../core/variants";
import { withCase } from "../../formats/cases/expected";
import { loopOf } from "../../loops/list";

export function trialScenario(scenario: Scenario, variant: Variant, row?: Case): Scenario {
  // The scenario's own loop decides the default tools, so that every variant has the same ones.
  const varied = applyVariant(scenario, variant, loopOf(scenario).tools);
  return row ? withCase(varied, row) : varied;
}
