// How an experiment's runs are numbered. A row is one scenario with one case, and every variant runs on every row.

import type { Experiment, Seat, TrialResult, Variant } from "./experiment";

/** What results are filed under in place of a model's name. It is also the name of the script as a connection. */
export const SCRIPTED = "scripted";

export function rowCount({ scenarios, cases }: Experiment): number {
  return scenarios.length * (cases?.length ?? 1);
}

export function trialCount(experiment: Experiment): number {
  return experiment.variants.length * rowCount(experiment) * experiment.repeats;
}

export interface TrialPlace {
  variant: number;
  row: number;
  scenario: number;
  repeat: number;
}

/** Variants take turns, so an experiment that is stopped early still compares like with like. */
export function trialAt(experiment: Experiment, index: number): TrialPlace {
  const round = Math.floor(index / experiment.variants.length);
  const row = round % rowCount(experiment);

  return {
    variant: index % experiment.variants.length,
    row,
    scenario: rowAt(experiment, row).scenario,
    repeat: Math.floor(round / rowCount(experiment)),
  };
}

export function trialIndex(experiment: Experiment, { variant, row, repeat }: Omit<TrialPlace, "scenario">): number {
  return (repeat * rowCount(experiment) + row) * experiment.variants.length + variant;
}

export function rowAt({ cases }: Experiment, row: number): { scenario: number; case: number } {
  const each = cases?.length ?? 1;
  return { scenario: Math.floor(row / each), case: row % each };
}

export function scenarioLabel({ scenarios }: Experiment, index: number): string {
  const entry = scenarios[index];
  return typeof entry === "string" ? entry : (entry?.title ?? `#${index + 1}`);
}

/** Whether another try may end otherwise with nothing edited: a server may be back, or may have the model by now. */
export function isWorthRetrying({ outcome, cause }: TrialResult): boolean {
  return outcome === "unreached" || cause?.code === "variant_setting_refused";
}

/** What counts towards the cap: the agent's tokens, and those of a judge and a simulated user. */
export function tokensSpent(results: readonly TrialResult[]): number {
  return results.reduce((sum, { tokens, asideTokens = 0 }) => sum + tokens + asideTokens, 0);
}

export interface Seats {
  agent: Seat;
  /** Without one, the agent's model plans too. */
  planner?: Seat;
  judge: Seat;
  user: Seat;
}

/** The judge and the simulated user are the same for every variant, or they would be part of what is compared. */
export function seatsOf({ judge = {}, user = judge, planner }: Experiment, variant: Variant): Seats {
  const { connection, model, temperature, maxTokens, seed, reasoningEffort } = variant;
  const agent = { connection, model, temperature, maxTokens, seed, reasoningEffort };

  return { agent, planner: variant.planner ?? planner, judge, user };
}
