// The words that stand for a row in the table.

import { varsOf } from "../../../core/cases";
import { asWritten } from "../../../core/json";
import type { Scenario } from "../../../core/scenario";
import { rowAt } from "../../../core/trials";
import { fillText, namesIn } from "../../../core/variables";
import type { Bench } from "../state/bench";

/** More than a cell can show, and little enough to lay out at once. */
export const LONGEST_IN_A_CELL = 1200;

export function describeRow(bench: Bench, row: number): { heading: string; rest: string } {
  const { experiment, scenarios, titles, wanted } = bench;
  const place = rowAt(experiment, row);
  const { task, vars } = scenarios[place.scenario] as Scenario;
  const own = experiment.cases?.[place.case];
  const title = titles[place.scenario] ?? "";
  if (!own) return { heading: title, rest: fillText(task, vars).slice(0, LONGEST_IN_A_CELL) };

  const values = varsOf(own, wanted);
  const inTask = namesIn(task);
  const others = Object.entries(values).flatMap(([name, value]) => (inTask.includes(name) ? [] : asWritten(value)));

  return {
    heading: fillText(task, { ...vars, ...values }).slice(0, LONGEST_IN_A_CELL),
    rest: [scenarios.length > 1 && title, ...others].filter(Boolean).join(" · ").slice(0, LONGEST_IN_A_CELL),
  };
}
