// Refuses a scenario that uses a variable for which it has no value.

import { ProblemError } from "../core/problem";
import type { Scenario } from "../core/scenario";
import { missingVariables } from "../core/variables";
import { problem } from "./problems";

/** A file's reader cannot do this, since an experiment's cases may supply the values. */
export function requireVariables(scenario: Scenario): void {
  const names = missingVariables(scenario).map((name) => `{{${name}}}`);
  if (names.length > 0) throw new ProblemError(problem("variables_without_value", { names: names.join(", ") }));
}
