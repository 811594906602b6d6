// Reads an experiment file.

import * as z from "zod";
import { experimentSchema, MOST_TRIALS } from "../core/experiment";
import { trialCount } from "../core/trials";
import { readDocument, type Mistake } from "./document";
import { loopNameMistakes } from "./loop-names";
import { scenarioMistakes } from "./scenario";

export { resultsCsv } from "./results-csv";

const experimentFileSchema = experimentSchema.extend({
  /** The rows themselves, or the name of a file beside the experiment. */
  cases: z.union([z.string().min(1), experimentSchema.shape.cases.unwrap()]).optional(),
});

export type ExperimentFile = z.infer<typeof experimentFileSchema>;

/** `exists` says whether a scenario's name means anything; `known` are the names to suggest if not. */
export function readExperiment(
  text: string,
  known: readonly string[],
  exists = (name: string) => known.includes(name),
): ExperimentFile {
  return readDocument(text, experimentFileSchema, (experiment): Mistake[] => [
    ...experiment.scenarios.flatMap((entry, index) => {
      const path = ["scenarios", index];
      if (typeof entry !== "string") return scenarioMistakes(entry, path);
      if (exists(entry)) return [];

      return /\.(ya?ml|json)$/.test(entry)
        ? [{ path, reason: `there is no file ${entry} here` }]
        : [{ path, name: entry, valid: known }];
    }),
    // A variant's code may be for the loop that its scenarios name, which is checked once they are loaded.
    ...experiment.variants.flatMap(({ code, ...variant }, index) => loopNameMistakes(variant, ["variants", index])),
    ...experiment.variants.flatMap(({ name }, index, all) =>
      all.findIndex((each) => each.name === name) < index
        ? [{ path: ["variants", index], reason: `"${name}" is used twice` }]
        : [],
    ),
    ...(leastTrials(experiment) > MOST_TRIALS
      ? [{ path: ["repeats"], reason: `an experiment has at most ${MOST_TRIALS} runs` }]
      : []),
  ]);
}

/** A file of cases that is yet to be read has a row at least. */
function leastTrials({ cases, ...rest }: ExperimentFile): number {
  return trialCount(typeof cases === "string" ? rest : { ...rest, cases });
}
