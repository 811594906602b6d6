// What can be known to be wrong with an experiment once its scenarios and cases are loaded, before anything runs.

import { MOST_TRIALS, type Experiment } from "../core/experiment";
import { ProblemError, type Problem } from "../core/problem";
import type { Scenario } from "../core/scenario";
import { scenarioLabel, seatsOf, trialCount } from "../core/trials";
import { missingVariables } from "../core/variables";
import { applyVariant } from "../core/variants";
import { toolName } from "../core/vocabulary";
import { reviewCases, withCase } from "../formats/cases/expected";
import { loopOf } from "../loops/list";
import type { Connections } from "../models/kinds";
import { problem as runProblem } from "./problems";
import { problem } from "./trial/problems";
import { connectionOf, modelNameOf, plans, postsOf, type Part, type Post } from "./trial/seats";

/** Throws what would keep the experiment from running, and gives what its author should know all the same. */
export function checkExperiment(experiment: Experiment, scenarios: Scenario[], connections: Connections): Problem[] {
  checkSize(experiment);
  checkDescriptions(experiment, scenarios);
  checkCode(experiment, scenarios);
  const notices = checkVariables(experiment, scenarios);

  const posts = postsOf(experiment, scenarios);
  for (const post of posts) checkSeat(connections, post);

  const scripted = posts.filter(({ seat }) => connectionOf(connections, seat).kind === "scripted");
  for (const { part, scenario } of scripted)
    checkScript(part, scenarios[scenario] as Scenario, scenarioLabel(experiment, scenario));

  return [
    ...notices,
    ...unaskedModels(scripted),
    ...unplanned(experiment, scenarios, scripted),
    ...scenarios.flatMap((scenario, index) => uncheckedIn(experiment, scenario, index)),
  ];
}

export function checkSeat(
  connections: Connections,
  { part, seat, variant }: Pick<Post, "part" | "seat"> & Partial<Post>,
): void {
  if (modelNameOf(connections, seat)) return;

  throw new ProblemError(
    part === "agent"
      ? problem("variant_model_unnamed", { variant: variant?.name ?? "" })
      : problem(`${part}_model_unnamed`),
  );
}

function checkSize(experiment: Experiment): void {
  const count = trialCount(experiment);
  if (count > MOST_TRIALS) throw new ProblemError(problem("experiment_too_large", { count, limit: MOST_TRIALS }));
}

function checkDescriptions({ variants }: Experiment, scenarios: Scenario[]): void {
  const tools = new Set(scenarios.flatMap((scenario) => (scenario.tools ?? loopOf(scenario).tools).map(toolName)));

  for (const { name: variant, descriptions = {} } of variants) {
    const name = Object.keys(descriptions).find((each) => !tools.has(each));
    if (name !== undefined) {
      throw new ProblemError(runProblem("variant_tool_unknown", { variant, name, known: [...tools].join(", ") }));
    }
  }
}

/** A variant that names a loop keeps its code for later, as a scenario does. */
function checkCode({ variants }: Experiment, scenarios: Scenario[]): void {
  if (scenarios.some((scenario) => loopOf(scenario).templates)) return;

  const idle = variants.find(({ loop, code }) => loop === undefined && code !== undefined);
  if (idle) throw new ProblemError(problem("variant_code_unused", { variant: idle.name }));
}

/** A variant's prompt may use a variable that its scenario does not. */
function checkVariables(experiment: Experiment, scenarios: Scenario[]): Problem[] {
  const { variants, cases } = experiment;
  if (cases)
    return reviewCases(
      scenarios.flatMap((each) => variants.map((variant) => applyVariant(each, variant))),
      cases,
    );

  for (const [index, scenario] of scenarios.entries()) {
    for (const variant of variants) {
      const [name] = missingVariables(applyVariant(scenario, variant));
      const place = { scenario: scenarioLabel(experiment, index), variant: variant.name };
      if (name) throw new ProblemError(problem("experiment_variable_missing", { ...place, variable: `{{${name}}}` }));
    }
  }

  return [];
}

function checkScript(part: Part, { rules, script, planner, replies }: Scenario, name: string): void {
  const entries = { agent: script?.length ? script : rules, planner, judge: replies?.judge, user: replies?.user }[part];
  if (entries?.length) return;

  throw new ProblemError(
    part === "agent" ? runProblem("scenario_unscripted", { name }) : problem(`experiment_needs_${part}`, { name }),
  );
}

/** With no server given, the script answers, and its passes would be taken for those of the model that a seat names. */
function unaskedModels(scripted: Post[]): Problem[] {
  const models = new Set(scripted.flatMap(({ seat }) => seat.model ?? []));
  return Array.from(models, (model) => problem("experiment_model_unasked", { model }));
}

/** Where no seat plans, the agent's own script is asked for the plan. The other variants can still run. */
function unplanned(experiment: Experiment, scenarios: Scenario[], scripted: Post[]): Problem[] {
  const lacking = scripted.filter(({ part, variant, scenario }) => {
    const varied = applyVariant(scenarios[scenario] as Scenario, variant);
    return part === "agent" && !seatsOf(experiment, variant).planner && plans(varied) && !varied.planner?.length;
  });

  const names = new Set(lacking.map(({ scenario }) => scenarioLabel(experiment, scenario)));
  return Array.from(names, (name) => problem("experiment_needs_planner", { name }));
}

function uncheckedIn(experiment: Experiment, scenario: Scenario, index: number): Problem[] {
  if (hasChecks(scenario)) return [];

  const { cases = [] } = experiment;
  const count = cases.filter((row) => !hasChecks(withCase(scenario, row))).length;
  const label = { scenario: scenarioLabel(experiment, index) };
  if (count === cases.length) return [problem("experiment_unchecked", label)];

  return count > 0 ? [problem("experiment_cases_unchecked", { ...label, count })] : [];
}

function hasChecks({ expect = {}, output }: Scenario): boolean {
  return (
    output !== undefined ||
    Object.values(expect)
      .flat()
      .some((each) => each !== undefined)
  );
}
