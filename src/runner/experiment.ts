// Runs an experiment's trials from a queue. Each gets a fresh workspace, and is judged by its scenario.

import { costOf } from "../core/connection";
import type { Experiment, TrialResult, Variant } from "../core/experiment";
import type { Problem } from "../core/problem";
import type { Scenario } from "../core/scenario";
import { trialAt, trialCount } from "../core/trials";
import { verdictOf } from "../core/verdict";
import { toolName } from "../core/vocabulary";
import { loopOf } from "../loops/list";
import type { Place } from "../models/kind";
import { kindOf, type ModelChoice } from "../models/kinds";
import type { Sandboxes } from "../tools/toolbox";
import type { RunView } from "../views/run-view";
import { EMPTY_TREE } from "../workspace/tree";
import { assessmentOf, checksOf } from "./checks/assess";
import { runScenario } from "./session";

/** An overflow, a filtered reply or a script's own error is the variant's doing. */
const CONNECTION_FAULT = /^model_(?!overflow|filtered)/;

export interface Queue extends Sandboxes {
  experiment: Experiment;
  scenarios: Scenario[];
  model: ModelChoice;
  place?: Place;
  /** Trials that need not run again. */
  done: readonly TrialResult[];
  includes?(index: number): boolean;
  /** Lets the runs in flight finish, and starts no more. */
  isPaused?(): boolean;
  signal?: AbortSignal;
  onResult(result: TrialResult, view: RunView): void | Promise<void>;
}

export async function runExperiment(queue: Queue): Promise<void> {
  const { experiment, done, signal } = queue;
  const finished = new Set(done.map(({ index }) => index));
  const waiting = Array.from({ length: trialCount(experiment) }, (_, index) => index)
    .filter((index) => !finished.has(index) && (queue.includes?.(index) ?? true))
    .reverse();

  let spent = done.reduce((sum, { tokens }) => sum + tokens, 0);
  const mayStart = (): boolean => !signal?.aborted && !queue.isPaused?.() && spent < (experiment.tokenCap ?? Infinity);

  async function work(): Promise<void> {
    for (let index; mayStart() && (index = waiting.pop()) !== undefined;) {
      const { result, view } = await runTrial(queue, index);
      if (signal?.aborted) return;

      spent += result.tokens;
      await queue.onResult(result, view);
    }
  }

  // Or its start would count towards the time of the first variants.
  await queue.code.prepare(EMPTY_TREE, { signal: new AbortController().signal, onPhase: () => {} });
  await Promise.all(Array.from({ length: kindOf(queue.model).isSerial ? 1 : experiment.concurrency }, work));
}

async function runTrial(queue: Queue, index: number): Promise<{ result: TrialResult; view: RunView }> {
  const trial = trialAt(queue.experiment, index);
  const variant = queue.experiment.variants[trial.variant] as Variant;
  const scenario = applyVariant(queue.scenarios[trial.scenario] as Scenario, variant);
  const kind = kindOf(queue.model);
  const choice = (await kind.vary?.(queue.model, variant, trial.repeat, queue.place ?? {})) ?? queue.model;
  const model = kind.create(choice, { ...queue.place, scenario });

  const view = await runScenario(scenario, { ...queue, model }, queue.signal);
  const fault = connectionFault(view);
  const checks = fault ? [] : await checksOf(view, { ...queue, model }, queue.signal);
  const { failures, warnings } = fault ? { failures: [fault], warnings: [] } : assessmentOf(view, checks);
  const [cause] = failures;

  const totals = view.totalsAt(view.last);
  const result: TrialResult = {
    index,
    cause,
    ...(!cause && warnings.length > 0 && { warnings }),
    steps: totals.steps,
    tokens: totals.input + totals.output,
    estimated: totals.estimated,
    outcome: !cause ? "passed" : fault || verdictOf(checks).outcome === "unjudged" ? "unreached" : "failed",
    ms: view.events.at(-1)?.at ?? 0,
    cost: costOf(totals, kind.prices?.(choice)),
  };

  return { result, view };
}

function connectionFault({ turns }: RunView): Problem | undefined {
  const problems = turns.turns.map(({ ending }) => (ending?.type === "model.failed" ? ending.stop.problem : undefined));
  return problems.find((each) => each && CONNECTION_FAULT.test(each.code));
}

function applyVariant(
  scenario: Scenario,
  { loop, system, prompts, limits, reflect, descriptions = {} }: Variant,
): Scenario {
  // The scenario's own loop decides the default tools, so that every variant has the same ones.
  const tools = (scenario.tools ?? loopOf(scenario).tools).map((entry) => {
    const name = toolName(entry);
    return Object.hasOwn(descriptions, name)
      ? { ...(typeof entry === "object" && entry), name, description: descriptions[name] }
      : entry;
  });

  return {
    ...scenario,
    tools,
    loop: loop ?? scenario.loop,
    system: system ?? scenario.system,
    reflect: reflect ?? scenario.reflect,
    prompts: { ...scenario.prompts, ...prompts },
    limits: { ...scenario.limits, ...limits },
  };
}
