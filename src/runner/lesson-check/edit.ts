// Checks that an exercise's `edit` leads to a place for the learner's value, in its scenario and in each case.

import { distance } from "fastest-levenshtein";
import { isObject, type Json } from "../../core/json";
import { nearest } from "../../core/nearest";
import { scenarioSchema, type Scenario } from "../../core/scenario";
import { fieldsAt } from "../../formats/document";
import type { LoadedLesson } from "../../formats/lesson-schema";
import { casesOf, givenScenario, givenValue } from "../../scenarios/lesson-scenarios";
import { mistakeAt, type Found } from "./mistake";
import { problem } from "./problems";

type Edit = LoadedLesson["exercise"]["edit"];
type Case = NonNullable<LoadedLesson["exercise"]["cases"]>[number];

/** Where a path first leads to nothing: `owner` has no `key`, which is the path's entry at `depth`. */
interface Gap {
  owner: Json;
  key: Edit[number];
  depth: number;
}

const MOST_TYPOS = 2;

export function editMistakes(lesson: LoadedLesson): Found[] {
  const { edit, cases = [] } = lesson.exercise;
  const gap = gapIn(givenScenario(lesson) as Json, edit);
  if (gap && !isNewText(lesson, gap)) return [misspeltField(edit) ?? mistakeOf(gap, edit)];

  const value = gap ? "text" : givenValue(lesson);
  return cases.flatMap((each, index) =>
    scenarioWith(value, lesson, each)
      ? []
      : mistakeAt(["exercise", "cases", index, String(edit[0])], problem("lesson_edit_replaced")),
  );
}

/** The exercise's scenario, or a case's, with a value where `edit` leads. There is none if that is no scenario. */
export function scenarioWith(value: Json, lesson: LoadedLesson, only?: Case): Scenario | undefined {
  try {
    const [placed] = casesOf({ ...lesson, exercise: { ...lesson.exercise, cases: only && [only] } }, value);
    return scenarioSchema.safeParse(placed?.scenario).data;
  } catch {
    // The path leads past the end of a list.
    return undefined;
  }
}

function gapIn(owner: Json, edit: Edit, depth = 0): Gap | undefined {
  const key = edit[depth];
  if (key === undefined) return undefined;

  const fields = typeof owner === "object" && owner !== null ? Object.entries(owner) : [];
  const [, value] = fields.find(([name]) => name === String(key)) ?? [];

  return value === undefined ? { owner, key, depth } : gapIn(value, edit, depth + 1);
}

/** A learner may write a hook or a file from nothing. Any name will do for a file, so there a near one shows a slip. */
function isNewText(lesson: LoadedLesson, { owner, key }: Gap): boolean {
  if (Array.isArray(owner)) return false;

  const isNear = (name: string): boolean => distance(name, String(key)) <= MOST_TYPOS;
  if (lesson.exercise.edit[0] === "files" && key !== "files" && namesIn(owner).some(isNear)) return false;

  return scenarioWith("text", lesson) !== undefined && scenarioWith(0, lesson) === undefined;
}

/** The scenario may have no hooks yet, and the slip still be in a hook's name. */
function misspeltField(edit: Edit): Found | undefined {
  return edit
    .map((key, depth) => ({
      path: ["exercise", "edit", depth],
      name: String(key),
      valid: fieldsAt(scenarioSchema, edit.slice(0, depth)),
    }))
    .find(({ name, valid }) => !valid.includes(name) && nearest(name, valid));
}

function mistakeOf({ owner, key, depth }: Gap, edit: Edit): Found {
  const path = ["exercise", "edit", depth];
  if (Array.isArray(owner) && typeof key === "number")
    return mistakeAt(path, problem("lesson_edit_past_end", { index: key, count: owner.length }));

  const name = String(key);
  const valid = namesIn(owner);
  const isMisspelt = !fieldsAt(scenarioSchema, edit.slice(0, depth)).includes(name) && nearest(name, valid);

  return isMisspelt ? { path, name, valid } : mistakeAt(path, problem("lesson_edit_absent", { name }));
}

function namesIn(owner: Json): string[] {
  return isObject(owner) ? Object.keys(owner) : [];
}
