// Writes an experiment's results as CSV, one row a run.

import { columnsOf } from "../core/cases";
import type { Experiment, TrialResult } from "../core/experiment";
import { asWritten, type Json } from "../core/json";
import { rowAt, scenarioLabel, trialAt } from "../core/trials";

type Value = string | number | undefined;

/** Spreadsheets refer to columns by their place, so a new one goes at the end. */
const HEAD = [
  "variant",
  "scenario",
  "repeat",
  "outcome",
  "cause",
  "steps",
  "tokens",
  "tokens_estimated",
  "ms",
  "cost",
  "case",
  "answer",
  "failed_checks",
];

export function resultsCsv(experiment: Experiment, results: readonly TrialResult[]): string {
  const trials = results.toSorted((a, b) => a.index - b.index);
  const variables = columnsOf(trials.map(({ vars = {} }) => vars));

  const head = [...HEAD, ...variables.map((name) => (HEAD.includes(name) ? `vars.${name}` : name))];
  const rows = trials.map((trial) => [
    ...fieldsOf(experiment, trial),
    ...variables.map((name) => valueOf(trial.vars, name)),
  ]);

  // The mark is how Excel knows that the file is UTF-8.
  return `\uFEFF${[head, ...rows].map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
}

function fieldsOf(experiment: Experiment, trial: TrialResult): Value[] {
  const { index, outcome, cause, warnings, steps, tokens, estimated, ms, cost, answer, checks } = trial;
  const { variant, scenario, row, repeat } = trialAt(experiment, index);
  const reason = cause?.message ?? warnings?.map(({ message }) => message).join("\n");
  const failed = checks
    ?.filter((check) => check.outcome === "failed")
    .map(({ kind, subject }) => (subject ? `${kind}: ${subject}` : kind));

  return [
    ...[experiment.variants[variant]?.name, scenarioLabel(experiment, scenario), repeat + 1, outcome, reason],
    ...[steps, tokens, Number(estimated), ms, cost],
    ...[experiment.cases && rowAt(experiment, row).case + 1, answer ?? undefined, failed?.join("\n")],
  ];
}

function valueOf(vars: Record<string, Json> | undefined, name: string): Value {
  const value = vars && Object.hasOwn(vars, name) ? vars[name] : undefined;
  return value === undefined || typeof value === "number" ? value : asWritten(value);
}

/** A spreadsheet would take some text for a formula, a number or a date. An apostrophe keeps it text. */
function cell(value: Value): string {
  if (typeof value !== "string") return String(value ?? "");

  const isMisread = /^\s*[=+\-@＝＋－＠]|^[\t\r]|^[\d\s.,:/eE%-]+$/.test(value);
  return `"${isMisread ? "'" : ""}${value.replaceAll('"', '""')}"`;
}
