// The file of `experiment --out`: each result is added as it comes, and a later command goes on from those.

import { appendFileSync, existsSync, statSync } from "node:fs";
import type { TrialKeys, TrialResult } from "../core/experiment";
import { ProblemError } from "../core/problem";
import { isWorthRetrying } from "../core/trials";
import type { Heading, ResultsFile } from "../formats/results-file";
import { entryLine, headingLine, LOG_OPENING, readResultsLog, resultsIn, type Entry } from "../formats/results-log";
import { problem } from "./cli-problems";
import { about } from "./files";
import { linesOf, openingOf } from "./lines";

export interface OpenLog {
  /** The saved results that stand for trials of this experiment, numbered as it numbers them. */
  reused: TrialResult[];
  /** How many runs it holds that were made with another setup, or are in another shard. */
  unused: number;
  add(trial: TrialResult): Promise<void>;
}

/** `wanted` has the keys of each trial that the command is to run, by its index. */
export function openLog(path: string, heading: Required<Heading>, wanted: Map<number, TrialKeys>): Promise<OpenLog> {
  const { fingerprint } = heading;
  // One write a line, at the end: a kill tears only the last, and a second writer's lines fall between these.
  const append = (line: string): void => appendFileSync(path, line);

  return about(path, async () => {
    const lines = await linesToAddTo(path);
    const log = readResultsLog(lines);
    if (lines.at(-1)) append("\n");
    if (log.heading?.fingerprint !== fingerprint) append(headingLine(heading));

    const saved = new Map(log.entries.map((entry) => [nameOf(entry.trial.keys), entry]));
    const found = [...wanted].flatMap(([index, keys]): Entry[] => {
      const entry = saved.get(nameOf(keys));
      return entry ? [{ ...entry, trial: { ...entry.trial, index, keys } }] : [];
    });

    // What is carried over from another heading is filed under this one too, where `merge` looks.
    const settled = found.filter(({ trial }) => !isWorthRetrying(trial));
    for (const entry of settled) if (entry.fingerprint !== fingerprint) append(entryLine({ ...entry, fingerprint }));

    return {
      reused: settled.map(({ trial }) => trial),
      unused: saved.size - found.length,
      add: (trial) => about(path, () => Promise.resolve(append(entryLine({ fingerprint, trial })))),
    };
  });
}

/** Nothing, for any other file. */
export function readLoggedResults(path: string): Promise<ResultsFile | undefined> {
  return about(path, async () => {
    // To look into a pipe would use it up.
    if (!statSync(path).isFile() || !(await isLog(path))) return undefined;

    const results = resultsIn(readResultsLog(await linesOf(path)));
    if (!results) throw new ProblemError(problem("log_empty"));
    return results;
  });
}

async function linesToAddTo(path: string): Promise<string[]> {
  if (!existsSync(path)) return [];

  const file = statSync(path);
  if (!file.isFile()) throw new ProblemError(problem("log_not_file"));
  if (file.size > 0 && !(await isLog(path))) throw new ProblemError(problem("log_foreign"));

  return linesOf(path);
}

async function isLog(path: string): Promise<boolean> {
  return (await openingOf(path)).startsWith(LOG_OPENING);
}

/** Alike for two results just when `isSameTrial` holds. */
function nameOf(keys: TrialKeys | undefined): string {
  return `${keys?.run} ${keys?.checks}`;
}
