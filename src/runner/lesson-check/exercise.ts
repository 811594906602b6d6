// The mistakes in how an exercise is set: what the learner edits, and what judges it.

import { distance } from "fastest-levenshtein";
import { isObject, type Json } from "../../core/json";
import { scenarioSchema } from "../../core/scenario";
import type { LoadedLesson } from "../../formats/lesson-schema";
import type { Path } from "../../formats/yaml";
import { casesOf, givenScenario, givenValue } from "../../scenarios/lesson-scenarios";
import { mistakeAt, type Found } from "./mistake";
import { problem } from "./problems";

const MOST_TYPOS = 2;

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

/** The path may lead to a text that is not there yet, such as a hook, which the learner then writes from nothing. */
export function editMistakes(lesson: LoadedLesson): Found[] {
  const { edit, cases = [] } = lesson.exercise;
  const gap = gapIn(givenScenario(lesson) as Json, edit);
  const takesText = fitsAlone(lesson, "text") && !fitsAlone(lesson, 0);
  if (gap && (gap.isCertain || !takesText)) return [gap.mistake];

  const [field] = edit;
  const placed = casesOf(lesson, gap ? "text" : givenValue(lesson));

  return cases.flatMap((each, index) =>
    String(field) in each && !scenarioSchema.safeParse(placed[index]?.scenario).success
      ? mistakeAt(["exercise", "cases", index, String(field)], problem("lesson_edit_replaced"))
      : [],
  );
}

function fitsAlone(lesson: LoadedLesson, value: Json): boolean {
  const [only] = casesOf({ ...lesson, exercise: { ...lesson.exercise, cases: undefined } }, value);
  return scenarioSchema.safeParse(only?.scenario).success;
}

/** Where the path first leads to nothing. That is certainly a mistake in a list, or beside a name that is nearly the same. */
function gapIn(whole: Json, edit: (string | number)[], depth = 0): { mistake: Found; isCertain: boolean } | undefined {
  const key = edit[depth];
  if (key === undefined) return undefined;

  const name = String(key);
  const fields = typeof whole === "object" && whole !== null ? Object.entries(whole) : [];
  const [, value] = fields.find(([each]) => each === name) ?? [];
  if (value !== undefined) return gapIn(value, edit, depth + 1);

  const path = ["exercise", "edit", depth];
  if (Array.isArray(whole) && typeof key === "number") {
    const mistake = mistakeAt(path, problem("lesson_edit_past_end", { index: key, count: whole.length }));
    return { mistake, isCertain: true };
  }

  const valid = isObject(whole) ? Object.keys(whole).filter((each) => distance(each, name) <= MOST_TYPOS) : [];
  if (valid.length > 0) return { mistake: { path, name, valid }, isCertain: true };

  return { mistake: mistakeAt(path, problem("lesson_edit_absent", { name })), isCertain: !isObject(whole) };
}

/** YAML would turn `007` into 7 before the learner saw it. */
function unquotedAnswers(lesson: LoadedLesson): Found[] {
  if (typeof givenValue(lesson) !== "string") return [];

  return answersOf(lesson)
    .filter(({ value }) => value === null || typeof value === "number" || typeof value === "boolean")
    .map(({ path }) => mistakeAt(path, problem("lesson_answer_unquoted")));
}

/** The `expect` of the lesson's scenario describes the run that the steps show, and not the exercise. */
function missingExpects({ exercise: { scenario, cases } }: LoadedLesson): Found[] {
  const judged = cases?.map(({ expect = scenario?.expect }, index) => ({ expect, path: ["cases", index] })) ?? [
    { expect: scenario?.expect, path: ["scenario"] },
  ];

  return judged
    .filter(({ expect = {} }) => Object.keys(expect).length === 0)
    .map(({ path }) => mistakeAt(["exercise", ...path, "expect"], problem("lesson_expect_missing")));
}
