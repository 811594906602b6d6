// Finds the rows of an experiment that fail, that its variants disagree on, or that hold some text.

import type { Experiment, TrialResult } from "../core/experiment";
import { asWritten } from "../core/json";
import { rowAt, rowCount } from "../core/trials";
import { onlyFinished, resultsIn, slotsOf, type Board } from "./board";

export const FILTERS = ["all", "differ", "failing"] as const;
export type Filter = (typeof FILTERS)[number];

/** `headings` are the words that each scenario is shown by. The search takes no notice of letter case. */
export function filteredRows(
  experiment: Experiment,
  board: Board,
  search: string,
  headings: readonly string[],
): Record<Filter, number[]> {
  const rows: Record<Filter, number[]> = { all: [], differ: [], failing: [] };
  const sought = search.trim().toLowerCase();

  for (let row = 0; row < rowCount(experiment); row += 1) {
    const cells = experiment.variants.map((_, variant) => resultsIn(slotsOf(experiment, board, row, variant)));
    const place = rowAt(experiment, row);
    const own = [headings[place.scenario], ...Object.values(experiment.cases?.[place.case] ?? {})];
    if (sought && !holds(sought, [...own, ...cells.flat().flatMap(textsOf)])) continue;

    const rates = cells.flatMap((results) => passRate(results) ?? []);
    rows.all.push(row);
    if (new Set(rates).size > 1 || answersDiffer(cells)) rows.differ.push(row);
    if (rates.some((rate) => rate < 1)) rows.failing.push(row);
  }

  return rows;
}

function passRate(results: TrialResult[]): number | undefined {
  const judged = results.filter(({ outcome }) => outcome !== "unreached");
  return judged.length > 0 ? judged.filter(({ outcome }) => outcome === "passed").length / judged.length : undefined;
}

/** With no checks there are no verdicts to differ, and the answers are all that there is to compare. */
function answersDiffer(cells: TrialResult[][]): boolean {
  const unchecked = cells.flat().filter(onlyFinished);
  return new Set(unchecked.map(({ answer }) => answer?.trim())).size > 1;
}

function textsOf({ answer, calls = [], checks = [], cause }: TrialResult): unknown[] {
  return [answer, ...calls, cause?.message, ...checks.map(({ problem }) => problem?.message)];
}

function holds(sought: string, values: unknown[]): boolean {
  return values.some((value) => asWritten(value).toLowerCase().includes(sought));
}
