// How an experiment's runs are numbered.

import type { Experiment } from "./experiment";

/** What results are filed under in place of a model's name. */
export const SCRIPTED = "scripted";

export function trialCount({ variants, scenarios, repeats }: Experiment): number {
  return variants.length * scenarios.length * repeats;
}

/** Variants take turns, so an experiment that is stopped early still compares like with like. */
export function trialAt(
  { variants, scenarios }: Experiment,
  index: number,
): { variant: number; scenario: number; repeat: number } {
  const round = Math.floor(index / variants.length);
  return {
    variant: index % variants.length,
    scenario: round % scenarios.length,
    repeat: Math.floor(round / scenarios.length),
  };
}

export function scenarioLabel({ scenarios }: Experiment, index: number): string {
  const entry = scenarios[index];
  return typeof entry === "string" ? entry : (entry?.title ?? `#${index + 1}`);
}
