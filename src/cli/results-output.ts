// Prints an experiment's results, and turns them into an exit status.

import type { Command } from "commander";
import { isWorthRetrying, trialCount } from "../core/trials";
import { resultsCsv } from "../formats/experiment";
import { trialsToWrite, type ResultsFile } from "../formats/results-file";
import { rateOf } from "../views/intervals";
import { summarise } from "../views/results";
import { EXIT, exitWith } from "./exit-status";
import { numberFrom } from "./flags";
import { describeResults, percent } from "./results-text";
import { save } from "./saving";
import { print, printJson, remark } from "./terminal";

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
  else print(`${describeResults(summary, file.model)}\n${trials.length} of ${trialCount(file.experiment)} runs.`);

  const isShort = minPassRate !== undefined && summary.variants.some(({ total }) => rateOf(total) < minPassRate);
  if (isShort) remark(`A variant's pass rate is below ${percent(minPassRate)}.`);
  if (isShort || trials.some(isWorthRetrying)) exitWith(EXIT.failed);
}
