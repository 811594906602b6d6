// Prints an experiment's results, and turns them into an exit status.

import type { Command } from "commander";
import { SCRIPTED, trialCount } from "../core/trials";
import { resultsCsv } from "../formats/experiment";
import { trialsToWrite, type ResultsFile } from "../formats/results-file";
import { rateOf } from "../views/intervals";
import { summarise, type Results, type Tally } from "../views/results";
import { EXIT, exitWith } from "./exit-status";
import { numberFrom } from "./flags";
import { save } from "./saving";
import { print, printJson, remark, table } from "./terminal";

export interface OutputFlags {
  json?: boolean;
  csv?: string;
  minPassRate?: number;
}

export function withOutputFlags(command: Command): Command {
  return command
    .option("--json", "print the results as JSON")
    .option("--csv <file>", "also write one row a run")
    .option("--min-pass-rate <rate>", "fail if any variant passes less often than this, from 0 to 1", numberFrom(0, 1));
}

export async function reportResults(file: ResultsFile, { json, csv, minPassRate }: OutputFlags): Promise<void> {
  const trials = trialsToWrite(file);
  const summary = summarise(file.experiment, trials);

  await save(csv, () => [resultsCsv(file.experiment, trials)]);
  if (json) printJson({ ...file, trials, summary });
  else print(`${describe(summary, file.model)}\n${trials.length} of ${trialCount(file.experiment)} runs.`);

  const isShort = minPassRate !== undefined && summary.variants.some(({ total }) => rateOf(total) < minPassRate);
  if (isShort) remark(`A variant's pass rate is below ${percent(minPassRate)}.`);
  if (isShort || trials.some(({ outcome }) => outcome === "unreached")) exitWith(EXIT.failed);
}

const percent = (rate: number): string => `${Math.round(rate * 100)}%`;
const score = ({ passed, judged }: Tally): string => `${passed}/${judged}`;

function describe({ scenarios, variants, verdicts, causes, warnings }: Results, model: string): string {
  const row = (label: string, cell: (total: Tally) => string): string[] => [
    label,
    ...variants.map(({ total }) => cell(total)),
  ];
  const grid = table([
    ["", ...variants.map(({ name }) => name)],
    ...scenarios.map((name, index) => [name, ...variants.map(({ cells }) => score(cells[index] as Tally))]),
    row("Passed", score),
    row("95% interval", ({ interval }) => interval.map(percent).join(" to ")),
    row("Steps a run", ({ steps }) => steps.toFixed(1)),
    row("Tokens a run", ({ tokens, estimated }) => `${estimated ? "≈" : ""}${Math.round(tokens)}`),
    row("Time a run", ({ ms }) => `${Math.round(ms)} ms`),
  ]);

  return [
    grid,
    "",
    ...verdicts.map(describeVerdict),
    ...(model === SCRIPTED
      ? ["The model is scripted, so prompts cannot change its replies, and repeats add no evidence."]
      : []),
    ...causes.map((cause) => describeCause(cause, cause.unreached ? "not judged: " : "")),
    ...warnings.map((cause) => describeCause(cause, "passed with a warning: ")),
  ].join("\n");
}

function describeCause({ count, problem, variants }: Results["causes"][number], label: string): string {
  return `${count} × ${label}${problem.message.split("\n")[0]} (${variants.join(", ")})`;
}

function describeVerdict({ best, other, difference, isClear }: Results["verdicts"][number]): string {
  const range = `95% interval of the difference: ${difference.map(percent).join(" to ")}`;
  return isClear
    ? `"${best}" passes more often than "${other}" (${range}).`
    : `"${best}" and "${other}" are within the noise (${range}).`;
}
