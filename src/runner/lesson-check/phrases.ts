// Finds the phrases in a lesson's `zh` that would replace nothing, as happens when the English is reworded.

import type { LoadedLesson } from "../../formats/lesson-schema";
import type { Phrases } from "../../scenarios/phrases";
import { mistakeAt, type Found } from "./mistake";
import { problem } from "./problems";

export function unusedPhrases({ scenario, steps, exercise }: LoadedLesson, phrases: Phrases): Found[] {
  const { ask, hints, edit, cases = [], ...values } = exercise;
  const texts = textsIn([
    scenario,
    steps.map((step) => step.scenario),
    values,
    cases.map(({ name, otherwise, ...fields }) => fields),
  ]);

  return Object.keys(phrases)
    .filter((phrase) => !texts.some((text) => text.includes(phrase)))
    .map((phrase) => mistakeAt(["zh", phrase], problem("lesson_phrase_unused")));
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}
