// A lesson: narrated steps, a question and an exercise. docs/writing-lessons.md describes each field.

import * as z from "zod";
import { scenarioSchema, type Scenario } from "../core/scenario";
import { PHASES } from "../views/phases";

/** One text for every reader, or one for each language. */
const words = z.union([z.string().min(1), z.strictObject({ en: z.string().min(1), zh: z.string().min(1) })]);

const difference = scenarioSchema.partial();

const step = z.strictObject({
  say: words,
  /** The model's turn to show, and the phase of it. */
  turn: z.int().min(1).optional(),
  phase: z.enum(PHASES).optional(),
  show: z.enum(["lockstep", "turns", "plan", "context", "request", "source"]).optional(),
  /** How a request is written out, where one is shown. */
  as: z.enum(["messages", "json", "text"]).optional(),
  /** Texts on the screen that the narration speaks of. */
  highlight: z.array(words).optional(),
  /** What differs from the lesson's scenario, for this step alone. */
  scenario: difference.optional(),
});

const question = z
  .strictObject({
    ask: words,
    choices: z.array(z.union([words, z.number()])).min(2),
    answer: z.int().min(1),
    because: words,
  })
  .refine(({ answer, choices }) => answer <= choices.length, {
    path: ["answer"],
    error: "give the number of one of the choices",
  });

/** Its other fields are what differs from the exercise's scenario. */
const exerciseCase = difference.extend({
  name: words,
  /** What a failure of this case means, in the learner's terms. */
  otherwise: words.optional(),
});

const exercise = z.strictObject({
  ask: words,
  /** What differs from the lesson's scenario. With no `cases`, its `expect` judges the attempt. */
  scenario: difference.optional(),
  /** The path to the one value that the learner edits, such as [hooks, beforeToolCall]. */
  edit: z.array(z.union([z.string(), z.int().min(0)])).min(1),
  cases: z.array(exerciseCase).min(1).max(20).optional(),
  hints: z.array(words).min(1),
  solution: z.json(),
  /** Other answers that must pass, and answers that must fail. Only a test of the lesson reads them. */
  right: z.array(z.json()).optional(),
  wrong: z.array(z.json()).optional(),
});

export const lessonSchema = z.strictObject({
  lesson: words,
  goal: words,
  /** A bundled scenario's name, or one written in place. */
  scenario: z.union([z.string(), scenarioSchema]),
  steps: z.array(step).min(1),
  question,
  exercise,
  /** Chinese for the English phrases in the lesson's scenarios and answers. */
  zh: z.record(z.string().min(1), z.string()).optional(),
});

export type Lesson = z.infer<typeof lessonSchema>;
export type LessonStep = z.infer<typeof step>;

/** A lesson in one language, with its scenario at hand. */
export type LoadedLesson = Omit<Lesson, "scenario" | "zh"> & { scenario: Scenario };
