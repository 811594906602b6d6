// Lays all the results that an experiment has had over the experiment as it stands now.

import type { Experiment, TrialKeys, TrialResult } from "../core/experiment";
import { isWorthRetrying, trialAt, trialCount, trialIndex } from "../core/trials";

export interface Slot {
  /** With the index that its trial has now. */
  result?: TrialResult;
  /** The result is from before an edit, or from another model. */
  isEarlier: boolean;
}

export interface Column {
  /** How many of its trials have no result, an earlier one, or one that is worth another try. */
  waiting: number;
  earlier: number;
  toRetry: number;
  /** Nothing has run since the edit, so its totals are those of the earlier results. */
  countsEarlier: boolean;
}

export interface Board {
  /** By the index of the trial. */
  slots: Slot[];
  columns: Column[];
  /** The results that the totals are made of. A column's never mix two setups. */
  counted: TrialResult[];
}

/** `results` are in the order in which they came. */
export function boardOf(
  experiment: Experiment,
  keysAt: (index: number) => TrialKeys,
  results: readonly TrialResult[],
): Board {
  const byTrial = latestBy(results, trialOf);
  const byCell = latestBy(results, cellOf);

  const slots = Array.from({ length: trialCount(experiment) }, (_, index): Slot => {
    const keys = keysAt(index);
    const current = byTrial.get(trialOf(keys));
    const result = current ?? byCell.get(cellOf(keys));

    return { result: result && { ...result, index }, isEarlier: result !== current };
  });

  const { variants } = experiment;
  const byVariant = variants.map((_, variant) => slots.filter((_, index) => index % variants.length === variant));
  const columns = byVariant.map(columnOf);
  const counted = byVariant.flatMap((own, variant) =>
    columns[variant]?.countsEarlier
      ? ofLatestSetups(experiment, resultsIn(own), results)
      : resultsIn(own.filter(({ isEarlier }) => !isEarlier)),
  );

  return { slots, columns, counted };
}

/** One slot for each repeat. */
export function slotsOf(experiment: Experiment, { slots }: Board, row: number, variant: number): Slot[] {
  return Array.from(
    { length: experiment.repeats },
    (_, repeat) => slots[trialIndex(experiment, { variant, row, repeat })] as Slot,
  );
}

export function resultsIn(slots: readonly Slot[]): TrialResult[] {
  return slots.flatMap(({ result }) => result ?? []);
}

/** A run with no checks has passed nothing. It only came to an end. */
export function onlyFinished({ outcome, checks }: TrialResult): boolean {
  return outcome === "passed" && checks?.length === 0;
}

export function latestBy<Result extends TrialResult>(
  results: readonly Result[],
  name: (keys: TrialKeys) => string,
): Map<string, Result> {
  const latest = new Map<string, Result>();
  for (const result of results) if (result.keys) latest.set(name(result.keys), result);

  return latest;
}

function trialOf({ run, checks }: TrialKeys): string {
  return `${run} ${checks}`;
}

export function cellOf({ row, variant }: TrialKeys): string {
  return `${row} ${variant}`;
}

function columnOf(slots: Slot[]): Column {
  const earlier = slots.filter(({ isEarlier }) => isEarlier).length;
  const current = resultsIn(slots.filter(({ isEarlier }) => !isEarlier));
  const toRetry = current.filter(isWorthRetrying).length;

  return {
    earlier,
    toRetry,
    waiting: slots.length - current.length + toRetry,
    countsEarlier: earlier > 0 && current.length === 0,
  };
}

/** A run that was stopped halfway leaves two prompts' results in one column. Only the later prompt's count. */
function ofLatestSetups(experiment: Experiment, shown: TrialResult[], all: readonly TrialResult[]): TrialResult[] {
  const order = new Map(all.map(({ keys }, place) => [keys, place]));
  const scenarioOf = ({ index }: TrialResult): number => trialAt(experiment, index).scenario;
  const inOrder = shown.toSorted((a, b) => (order.get(a.keys) ?? 0) - (order.get(b.keys) ?? 0));
  const setups = new Map(inOrder.map((result) => [scenarioOf(result), result.keys?.setup]));

  return shown.filter((result) => result.keys?.setup === setups.get(scenarioOf(result)));
}
