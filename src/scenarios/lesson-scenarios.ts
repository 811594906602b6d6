// The scenarios that a lesson runs: its own, a step's, and those of its exercise's cases.

import { pretty, type Json } from "../core/json";
import { ProblemError } from "../core/problem";
import type { Scenario } from "../core/scenario";
import type { Language, Words } from "../core/words";
import type { Lesson, LessonStep, LoadedLesson } from "../formats/lesson-schema";
import { problem } from "../formats/problems";
import { loadBundled } from "./list";
import { phrasesOfBundled, rephrased, type Phrases } from "./phrases";

/** An exercise that lists no cases has one, with no name. */
export interface ExerciseCase {
  name?: Words;
  otherwise?: Words;
  scenario: Scenario;
}

type Path = Lesson["exercise"]["edit"];

/** A lesson with no `zh` runs as it was written, since its checks may look for a bundled scenario's English. */
export async function loadLesson({ zh, ...lesson }: Lesson, language: Language): Promise<LoadedLesson> {
  const { scenario: named, steps, exercise } = lesson;
  const scenario = typeof named === "string" ? ((await loadBundled(named)) as Scenario) : named;
  if (language === "en" || !zh) return { ...lesson, scenario };

  const phrases = phrasesOf({ scenario: named, zh });
  const { ask, hints, edit, cases, ...values } = exercise;

  return {
    ...lesson,
    scenario: rephrased(scenario, phrases),
    steps: steps.map((step) => ({ ...step, scenario: rephrased(step.scenario, phrases) })),
    exercise: {
      ...exercise,
      ...rephrased(values, phrases),
      cases: cases?.map(({ name, otherwise, ...fields }) => ({ name, otherwise, ...rephrased(fields, phrases) })),
    },
  };
}

/** Its own, on top of those that its bundled scenario brings. */
export function phrasesOf({ scenario, zh }: Pick<Lesson, "scenario" | "zh">): Phrases {
  return { ...(zh && typeof scenario === "string" && phrasesOfBundled(scenario)), ...zh };
}

export function scenarioOfStep({ scenario }: LoadedLesson, step: LessonStep): Scenario {
  return { ...scenario, ...step.scenario };
}

/** Each case with the learner's value in its place. */
export function casesOf(lesson: LoadedLesson, attempt: Json): ExerciseCase[] {
  const { cases, edit } = lesson.exercise;
  const given = givenScenario(lesson);
  const attempted = (scenario: Scenario): Scenario => withValue(scenario as Json, edit, attempt) as Scenario;
  if (!cases) return [{ scenario: attempted(given) }];

  return cases.map(({ name, otherwise, ...fields }) => ({
    name,
    otherwise,
    scenario: attempted(varied(given, fields)),
  }));
}

export function givenScenario({ scenario, exercise }: LoadedLesson): Scenario {
  return { ...scenario, ...exercise.scenario };
}

/** What the learner starts from. Where the scenario has no such value yet, it is an empty text. */
export function givenValue(lesson: LoadedLesson): Json {
  return lesson.exercise.edit.reduce(fieldOf, givenScenario(lesson) as Json) ?? "";
}

/** A value as the learner's editor holds it. */
export function attemptText(value: Json): string {
  return typeof value === "string" ? value : pretty(value);
}

/** A case adds to the files and the limits, so that it can bring one more test without repeating the project. */
function varied(given: Scenario, fields: Partial<Scenario>): Scenario {
  return {
    ...given,
    ...fields,
    ...(fields.files && { files: { ...given.files, ...fields.files } }),
    ...(fields.limits && { limits: { ...given.limits, ...fields.limits } }),
  };
}

function fieldOf(whole: Json | undefined, key: string | number): Json | undefined {
  return (whole as Record<string, Json> | undefined)?.[key];
}

function withValue(whole: Json | undefined, [key, ...rest]: Path, value: Json): Json {
  if (key === undefined) return value;
  if (Array.isArray(whole) && Number(key) >= whole.length) throw new ProblemError(problem("attempt_unplaced"));

  const changed = withValue(fieldOf(whole, key), rest, value);
  return Array.isArray(whole) ? whole.with(Number(key), changed) : { ...(whole as object), [key]: changed };
}
