// An experiment's results as JSON Lines, which are only ever added to: what `--out` writes as each run finishes.

import * as z from "zod";
import { trialResultSchema, type TrialResult } from "../core/experiment";
import { parseJson } from "../core/json";
import { headingSchema, type Heading, type ResultsFile } from "./results-file";

const FORMAT = "loopglass-results-log";

/** What every log begins with. */
export const LOG_OPENING = `{"format":"${FORMAT}","version":1,`;

const entrySchema = z.object({ fingerprint: z.string(), trial: trialResultSchema });

/** A result names the heading that it belongs to, so that the lines of two writers may mingle. */
export type Entry = z.infer<typeof entrySchema>;

export interface ResultsLog {
  /** The latest. A new one is added whenever the experiment or a server has changed. */
  heading?: Heading;
  entries: Entry[];
}

export function headingLine(heading: Heading): string {
  return `${JSON.stringify({ format: FORMAT, version: 1, ...heading })}\n`;
}

export function entryLine(entry: Entry): string {
  return `${JSON.stringify(entry)}\n`;
}

/** A line that a kill cut short is passed over, which only leaves its run to be done again. */
export function readResultsLog(lines: readonly string[]): ResultsLog {
  const log: ResultsLog = { entries: [] };

  for (const line of lines) {
    const json = parseJson(line);
    if (!json.ok) continue;

    if (line.startsWith(LOG_OPENING)) log.heading = headingSchema.safeParse(json.value).data ?? log.heading;
    else log.entries.push(...[entrySchema.safeParse(json.value).data ?? []].flat());
  }

  return log;
}

/** The latest result of each trial under the latest heading. */
export function resultsIn({ heading, entries }: ResultsLog): ResultsFile | undefined {
  if (!heading) return undefined;

  const trials = new Map<number, TrialResult>();
  for (const { fingerprint, trial } of entries) if (fingerprint === heading.fingerprint) trials.set(trial.index, trial);

  return { format: "loopglass-results", version: 1, ...heading, trials: [...trials.values()] };
}
