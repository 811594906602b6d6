// Reads an experiment file, and writes its results as CSV.

import { experimentSchema, MOST_TRIALS, type Experiment, type TrialResult } from "../core/experiment";
import { scenarioLabel, trialAt, trialCount } from "../core/trials";
import { readDocument, type Mistake } from "./document";
import { loopNameMistakes } from "./loop-names";
import { scenarioMistakes } from "./scenario";

/** `exists` says whether a scenario's name means anything; `known` are the names to suggest if not. */
export function readExperiment(
  text: string,
  known: readonly string[],
  exists = (name: string) => known.includes(name),
): Experiment {
  return readDocument(text, experimentSchema, (experiment): Mistake[] => [
    ...experiment.scenarios.flatMap((entry, index) => {
      const path = ["scenarios", index];
      if (typeof entry !== "string") return scenarioMistakes(entry, path);
      if (exists(entry)) return [];

      return /\.(ya?ml|json)$/.test(entry)
        ? [{ path, reason: `there is no file ${entry} here` }]
        : [{ path, name: entry, valid: known }];
    }),
    ...experiment.variants.flatMap((variant, index) => loopNameMistakes(variant, ["variants", index])),
    ...experiment.variants.flatMap(({ name }, index, all) =>
      all.findIndex((each) => each.name === name) < index
        ? [{ path: ["variants", index], reason: `"${name}" is used twice` }]
        : [],
    ),
    ...(trialCount(experiment) > MOST_TRIALS
      ? [{ path: ["repeats"], reason: `an experiment has at most ${MOST_TRIALS} runs` }]
      : []),
  ]);
}

export function resultsCsv(experiment: Experiment, results: readonly TrialResult[]): string {
  const rows = results
    .toSorted((a, b) => a.index - b.index)
    .map(({ index, outcome, cause, warnings, steps, tokens, estimated, ms, cost }) => {
      const { variant, scenario, repeat } = trialAt(experiment, index);
      const names = [experiment.variants[variant]?.name, scenarioLabel(experiment, scenario)];
      const reason = cause?.message ?? warnings?.map(({ message }) => message).join("\n");
      return [...names, repeat + 1, outcome, reason, steps, tokens, Number(estimated), ms, cost];
    });

  const head = [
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
  ];
  // The mark is how Excel knows that the file is UTF-8.
  return `\uFEFF${[head, ...rows].map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
}

/** A spreadsheet would take some text for a formula, a number or a date. An apostrophe keeps it text. */
function cell(value: string | number | undefined): string {
  if (typeof value !== "string") return String(value ?? "");

  const isMisread = /^\s*[=+\-@＝＋－＠]|^[\t\r]|^[\d\s.,:/eE%-]+$/.test(value);
  return `"${isMisread ? "'" : ""}${value.replaceAll('"', '""')}"`;
}
