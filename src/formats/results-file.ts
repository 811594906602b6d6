// An experiment's results as JSON: what `--json` prints beside the summary, and all that a merge needs.

import * as z from "zod";
import { experimentSchema, trialResultSchema, type TrialResult } from "../core/experiment";
import { MAX_DEPTH } from "../core/nesting";
import type { Problem } from "../core/problem";
import { cutMiddle } from "../core/shorten";
import { trialCount } from "../core/trials";
import { readDocument } from "./document";

/** Shared among an experiment's runs. A cause may quote a whole test report, and is written up to four times. */
const CAUSE_CHARACTERS = 20_000_000;
const ANSWER_CHARACTERS = 100_000_000;
/** Room for the mark that a cut leaves, so that a merge does not cut again. */
const MARK_CHARACTERS = 100;

export const headingSchema = z.object({
  model: z.string(),
  /** A digest of the experiment, its scenario files, and its servers with their settings. The first release has none. */
  fingerprint: z.string().optional(),
  experiment: experimentSchema,
});

const resultsFileSchema = z.object({
  format: z.literal("loopglass-results"),
  version: z.literal(1),
  ...headingSchema.shape,
  trials: z.array(trialResultSchema),
});

export type Heading = z.infer<typeof headingSchema>;
export type ResultsFile = z.infer<typeof resultsFileSchema>;

export function readResultsFile(text: string): ResultsFile {
  // The experiment stands one level down.
  return readDocument(text, resultsFileSchema, () => [], MAX_DEPTH.document + 1);
}

/** In order, and with causes and answers short enough for the file to be read back. */
export function trialsToWrite({ experiment, trials }: ResultsFile): TrialResult[] {
  const count = trialCount(experiment);
  const share = CAUSE_CHARACTERS / count;

  return trials
    .toSorted((a, b) => a.index - b.index)
    .map((trial) => {
      const { cause, answer, checks } = trial;
      const unmet = checks?.filter(({ problem }) => problem).length ?? 0;

      return {
        ...trial,
        cause: cause && shortened(cause, share),
        answer: answer && cut(answer, ANSWER_CHARACTERS / count),
        checks: checks?.map((each) => ({ ...each, problem: each.problem && shortened(each.problem, share / unmet) })),
      };
    });
}

function shortened({ code, params, message }: Problem, share: number): Problem {
  const entries = Object.entries(params).map(
    ([name, value]) => [name, typeof value === "string" ? cut(value, share) : value] as const,
  );

  return { code, params: Object.fromEntries(entries), message: cut(message, share) };
}

function cut(text: string, share: number): string {
  return text.length > share + MARK_CHARACTERS ? cutMiddle(text, Math.floor(share)) : text;
}
