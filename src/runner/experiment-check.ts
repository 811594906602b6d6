// What can be known to be wrong with an experiment once its scenarios are loaded, before anything runs.

import type { Experiment } from "../core/experiment";
import { ProblemError } from "../core/problem";
import type { Scenario } from "../core/scenario";
import { scenarioLabel } from "../core/trials";
import { toolName } from "../core/vocabulary";
import { loopOf } from "../loops/list";
import { problem } from "./problems";

export function checkExperiment(experiment: Experiment, scenarios: Scenario[], isScripted: boolean): void {
  const tools = new Set(scenarios.flatMap((scenario) => (scenario.tools ?? loopOf(scenario).tools).map(toolName)));

  for (const { name: variant, descriptions = {} } of experiment.variants) {
    const name = Object.keys(descriptions).find((each) => !tools.has(each));
    if (name !== undefined) {
      throw new ProblemError(problem("variant_tool_unknown", { variant, name, known: [...tools].join(", ") }));
    }
  }

  const unscripted = isScripted ? scenarios.findIndex(({ script, rules }) => !script?.length && !rules?.length) : -1;
  if (unscripted >= 0) {
    throw new ProblemError(problem("scenario_unscripted", { name: scenarioLabel(experiment, unscripted) }));
  }
}
