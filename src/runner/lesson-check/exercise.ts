// The mistakes in how an exercise is set: what the learner edits, and what judges it.

import type { Json } from "../../core/json";
import type { LoadedLesson } from "../../formats/lesson-schema";
import type { Path } from "../../formats/yaml";
import { givenValue } from "../../scenarios/lesson-scenarios";
import { editMistakes } from "./edit";
import { mistakeAt, type Found } from "./mistake";
import { problem } from "./problems";

interface Answer {
  path: Path;
  value: Json;
  isRight: boolean;
}

export function answersOf({ exercise: { solution, right = [], wrong = [] } }: LoadedLesson): Answer[] {
  return [
    { path: ["exercise", "solution"], value: solution, isRight: true },
    ...right.map((value, index) => ({ path: ["exercise", "right", index], value, isRight: true })),
    ...wrong.map((value, index) => ({ path: ["exercise", "wrong", index], value, isRight: false })),
  ];
}

export function exerciseMistakes(lesson: LoadedLesson): Found[] {
  const ofEdit = editMistakes(lesson);
  return [...(ofEdit.length > 0 ? ofEdit : unquotedAnswers(lesson)), ...missingExpects(lesson)];
}

/** YAML would turn `007` into 7 before the learner saw it. */
function unquotedAnswers(lesson: LoadedLesson): Found[] {
  if (typeof givenValue(lesson) !== "string") return [];

  return answersOf(lesson)
    .filter(({ value }) => value === null || typeof value === "number" || typeof value === "boolean")
    .map(({ path }) => mistakeAt(path, problem("lesson_answer_unquoted")));
}

/**
 * The `expect` of the lesson's scenario describes the run that the steps show. It judges only an exercise that breaks
 * that run for the learner to mend.
 */
function missingExpects({ scenario: shown, exercise: { scenario = {}, cases, edit } }: LoadedLesson): Found[] {
  const inherited = String(edit[0]) in scenario ? shown.expect : undefined;
  const judged = cases?.map(({ expect = scenario.expect }, index) => ({ expect, path: ["cases", index] })) ?? [
    { expect: scenario.expect ?? inherited, path: ["scenario"] },
  ];

  return judged
    .filter(({ expect = {} }) => Object.keys(expect).length === 0)
    .map(({ path }) => mistakeAt(["exercise", ...path, "expect"], problem("lesson_expect_missing")));
}
