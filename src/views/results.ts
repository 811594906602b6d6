// Sums an experiment's trials into a grid, comparisons and the causes of failure. docs/statistics.md explains them.

import type { Experiment, TrialResult } from "../core/experiment";
import { scenarioLabel, trialAt } from "../core/trials";
import { causesOf, type Cause } from "./causes";
import { rateOf, wilson, type Interval, type Rate } from "./intervals";
import { hasInterval, pair, scoreOf, type Outcomes, type Pairing } from "./paired";

/** `passed` and `judged` count runs. */
export interface Tally extends Rate {
  unreached: number;
  /** How many of the passes had warnings. */
  warned: number;
  /** How many rows have a judged run. */
  rows: number;
  /** The mean of those rows' pass rates. */
  rate: number;
  interval: Interval;
  /** Means over the runs that were judged. */
  steps: number;
  tokens: number;
  ms: number;
  cost?: number;
  estimated: boolean;
}

export interface Comparison extends Pairing {
  variant: number;
}

export interface Standings {
  scenarios: string[];
  /** A variant has a cell for each scenario. */
  variants: { name: string; total: Tally; cells: Tally[] }[];
  /** Each variant but the first, against the first. */
  comparisons: Comparison[];
  /** The best variant against each of the others, from the next best down. */
  verdicts: { best: string; other: string; difference: Interval; isClear: boolean }[];
}

interface Troubles {
  causes: Cause[];
  /** Those of the runs that passed. */
  warnings: Cause[];
}

export interface Results extends Standings, Troubles {}

type Column = Standings["variants"][number] & { outcomes: Outcomes };

export function summarise(experiment: Experiment, unordered: readonly TrialResult[]): Results {
  const trials = unordered.toSorted((a, b) => a.index - b.index);
  return { ...standingsOf(experiment, trials), ...troublesOf(experiment, trials) };
}

export function troublesOf(experiment: Experiment, trials: readonly TrialResult[]): Troubles {
  return {
    causes: causesOf(experiment, trials, ({ cause }) => (cause ? [cause] : [])),
    warnings: causesOf(experiment, trials, ({ warnings = [] }) => warnings),
  };
}

/** The figures alone, which the page works out at every keystroke. Grouping the causes would cost four times as much. */
export function standingsOf(experiment: Experiment, trials: readonly TrialResult[]): Standings {
  const byVariant = sortedInto("variant", experiment, trials);
  const columns = experiment.variants.map(({ name }, variant) => columnOf(name, experiment, byVariant[variant] ?? []));

  return {
    scenarios: experiment.scenarios.map((_, index) => scenarioLabel(experiment, index)),
    variants: columns.map(({ outcomes, ...shown }) => shown),
    comparisons: comparisonsOf(columns),
    verdicts: verdictsOf(columns),
  };
}

function sortedInto(
  part: "variant" | "scenario",
  experiment: Experiment,
  trials: readonly TrialResult[],
): TrialResult[][] {
  const groups = experiment[`${part}s`].map((): TrialResult[] => []);
  for (const trial of trials) groups[trialAt(experiment, trial.index)[part]]?.push(trial);

  return groups;
}

function columnOf(name: string, experiment: Experiment, trials: TrialResult[]): Column {
  const outcomes = outcomesOf(experiment, trials);
  const cells = sortedInto("scenario", experiment, trials).map((own) => tally(own, outcomesOf(experiment, own)));

  return { name, total: tally(trials, outcomes), cells, outcomes };
}

function outcomesOf(experiment: Experiment, trials: TrialResult[]): Outcomes {
  const outcomes = new Map<number, boolean[]>();

  for (const { index, outcome } of trials.filter(isJudged)) {
    const { row } = trialAt(experiment, index);
    const passes = outcomes.get(row) ?? [];
    passes.push(outcome === "passed");
    outcomes.set(row, passes);
  }

  return outcomes;
}

function isJudged({ outcome }: TrialResult): boolean {
  return outcome !== "unreached";
}

function tally(trials: TrialResult[], outcomes: Outcomes): Tally {
  const judged = trials.filter(isJudged);
  const mean = (field: "steps" | "tokens" | "ms" | "cost"): number =>
    judged.reduce((sum, trial) => sum + (trial[field] ?? 0), 0) / (judged.length || 1);

  const rows = outcomes.size;
  const byRow = { passed: [...outcomes.values()].reduce((sum, passes) => sum + scoreOf(passes), 0), judged: rows };

  return {
    passed: judged.filter(({ outcome }) => outcome === "passed").length,
    judged: judged.length,
    unreached: trials.length - judged.length,
    warned: judged.filter(({ warnings }) => warnings?.length).length,
    rows,
    rate: rateOf(byRow),
    interval: hasInterval({ rows }) ? wilson(byRow) : [0, 1],
    steps: mean("steps"),
    tokens: mean("tokens"),
    ms: mean("ms"),
    cost: judged.some(({ cost }) => cost !== undefined) ? mean("cost") : undefined,
    estimated: judged.some(({ estimated }) => estimated),
  };
}

function comparisonsOf([baseline, ...others]: Column[]): Comparison[] {
  return baseline ? others.map(({ outcomes }, at) => ({ variant: at + 1, ...pair(outcomes, baseline.outcomes) })) : [];
}

function verdictsOf(columns: Column[]): Standings["verdicts"] {
  const [best, ...others] = columns.filter(({ total }) => total.rows > 0).sort((a, b) => b.total.rate - a.total.rate);
  if (!best) return [];

  return others.map(({ name, outcomes }) => {
    const { difference, verdict } = pair(best.outcomes, outcomes);
    return { best: best.name, other: name, difference, isClear: verdict === "better" };
  });
}
