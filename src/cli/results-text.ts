// An experiment's summary as text. Its length does not grow with the number of cases.

import { SCRIPTED } from "../core/trials";
import type { Cause } from "../views/causes";
import { hasInterval } from "../views/paired";
import type { Comparison, Results, Tally } from "../views/results";
import { table } from "./terminal";

const MOST_CAUSES = 10;
const LONGEST_CAUSE = 240;
const SMALLEST_P = 0.001;

const VERDICTS: Record<Comparison["verdict"], string> = {
  better: "It passes more often",
  worse: "It passes less often",
  unclear: "That is within the noise",
};

export const percent = (rate: number): string => `${Math.round(rate * 100)}%`;
const score = ({ passed, judged }: Tally): string => `${passed}/${judged}`;

export function describeResults(results: Results, model: string): string {
  const { variants, comparisons, causes, warnings } = results;
  const names = variants.map(({ name }) => name);

  return [
    gridOf(results),
    "",
    ...comparisons.map((comparison) => describeComparison(comparison, names)),
    ...(model === SCRIPTED
      ? ["The model is scripted, so a prompt changes its replies only through rules, and repeats add no evidence."]
      : []),
    ...describeCauses(causes, "", ({ unreached }) => !unreached),
    ...describeCauses(causes, "not judged: ", ({ unreached }) => unreached),
    ...describeCauses(warnings, "passed with a warning: "),
  ].join("\n");
}

function gridOf({ scenarios, variants }: Results): string {
  const totals = variants.map(({ total }) => total);
  const row = (label: string, cell: (total: Tally) => string): string[] => [label, ...totals.map(cell)];
  const range = (total: Tally): string => (hasInterval(total) ? total.interval.map(percent).join(" to ") : "");

  return table([
    ["", ...variants.map(({ name }) => name)],
    ...scenarios.map((name, index) => [name, ...variants.map(({ cells }) => score(cells[index] as Tally))]),
    row("Passed", score),
    ...(totals.some(hasInterval) ? [row("95% interval", range)] : []),
    row("Steps a run", ({ steps }) => steps.toFixed(1)),
    row("Tokens a run", ({ tokens, estimated }) => `${estimated ? "≈" : ""}${Math.round(tokens)}`),
    row("Time a run", ({ ms }) => `${Math.round(ms)} ms`),
  ]);
}

function describeComparison(comparison: Comparison, names: string[]): string {
  const { variant, rows, fixes, breaks, p, difference, verdict } = comparison;
  const sides = `"${names[variant]}" against "${names[0]}"`;
  if (rows === 0) return `${sides}: no row was judged for both.`;

  const counts = `${sides}: fixes ${fixes}, breaks ${breaks}`;
  if (!hasInterval(comparison)) return `${counts}. One row cannot show that they differ; add cases or scenarios.`;

  const chance = p < SMALLEST_P ? `p < ${SMALLEST_P}` : `p = ${p.toFixed(3)}`;
  const range = difference.map((end) => (Math.round(end * 1000) / 10).toFixed(1)).join(" to ");
  return `${counts} of ${rows} rows. ${VERDICTS[verdict]} (${chance}; 95% interval of the difference: ${range} points).`;
}

function describeCauses(all: Cause[], label: string, isIncluded: (cause: Cause) => boolean = () => true): string[] {
  const causes = all.filter(isIncluded);
  const rest = causes.slice(MOST_CAUSES).reduce((sum, { count }) => sum + count, 0);

  return [
    ...causes
      .slice(0, MOST_CAUSES)
      .map(({ count, problem, variants }) => `${count} × ${label}${gistOf(problem.message)} (${variants.join(", ")})`),
    ...(rest > 0 ? [`${rest} × ${label}other causes, which --csv and --json list`] : []),
  ];
}

/** A first line that ends in a colon says nothing without the rest. */
function gistOf(message: string): string {
  const [first = ""] = message.split("\n");
  const letters = [...(first.endsWith(":") ? message.replace(/\s+/g, " ") : first)];
  return letters.length > LONGEST_CAUSE ? `${letters.slice(0, LONGEST_CAUSE).join("")}…` : letters.join("");
}
