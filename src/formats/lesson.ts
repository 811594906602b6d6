// A lesson file. docs/lessons.md describes each field.

import * as z from "zod";
import { scenarioSchema } from "../core/scenario";
import { PHASES } from "../views/phases";
import { readDocument, type Mistake } from "./document";
import { loopNameMistakes } from "./loop-names";
import { scenarioMistakes } from "./scenario";

/** One text for every reader, or one for each language. */
const words = z.union([z.string().min(1), z.strictObject({ en: z.string().min(1), zh: z.string().min(1) })]);

const step = z.strictObject({
  say: words,
  /** The model's turn to show, and the phase of it. */
  turn: z.int().min(1).optional(),
  phase: z.enum(PHASES).optional(),
  show: z.enum(["lockstep", "turns", "plan", "context"]).optional(),
});

const question = z
  .strictObject({ ask: words, choices: z.array(words).min(2), answer: z.int().min(1), because: words })
  .refine(({ answer, choices }) => answer <= choices.length, {
    path: ["answer"],
    error: "give the number of one of the choices",
  });

const exercise = z.strictObject({
  ask: words,
  /** What differs from the lesson's scenario. Its `expect` judges the attempt. */
  scenario: scenarioSchema.partial(),
  /** The path to the one value that the learner edits, such as [hooks, beforeToolCall]. */
  edit: z.array(z.union([z.string(), z.int().min(0)])).min(1),
  hints: z.array(words).min(1),
  solution: z.json(),
});

const lessonSchema = z.strictObject({
  lesson: words,
  goal: words,
  /** A bundled scenario's name, or one written in place. */
  scenario: z.union([z.string(), scenarioSchema]),
  steps: z.array(step).min(1),
  question,
  exercise,
});

export type Lesson = z.infer<typeof lessonSchema>;

export function readLesson(text: string, bundled: readonly string[]): Lesson {
  return readDocument(text, lessonSchema, ({ scenario, exercise }) => [
    ...sceneMistakes(scenario, bundled),
    ...loopNameMistakes(exercise.scenario, ["exercise", "scenario"]),
  ]);
}

function sceneMistakes(scenario: Lesson["scenario"], bundled: readonly string[]): Mistake[] {
  if (typeof scenario !== "string") return scenarioMistakes(scenario, ["scenario"]);
  return bundled.includes(scenario) ? [] : [{ path: ["scenario"], name: scenario, valid: bundled }];
}
