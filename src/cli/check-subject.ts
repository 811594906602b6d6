// What `check` is given: a scenario or a lesson, from a file or by a bundled one's name.

import { ProblemError } from "../core/problem";
import type { Scenario } from "../core/scenario";
import { kindOf } from "../formats/detect";
import type { CheckResult } from "../formats/junit";
import { nameOfLesson } from "../scenarios/lessons";
import { problem } from "./cli-problems";
import { isFile, LESSON_PREFIX, loadScenario, readAs, readOnlyScenario } from "./files";

/** A lesson stays text, since a mistake in it is told by its line. */
export type Subject = { name: string; scenario: Scenario } | { name: string; lesson: string };

/** `lines` say what was tried, and how each went. */
export type Judgement = Pick<CheckResult, "failures" | "warnings" | "unjudged"> & { lines?: string[] };

const files = import.meta.glob<string>("../scenarios/lessons/*.yaml", {
  eager: true,
  query: "?raw",
  import: "default",
});
const LESSON_TEXTS = new Map(Object.entries(files).map(([path, text]) => [LESSON_PREFIX + nameOfLesson(path), text]));

export async function loadSubject(name: string): Promise<Subject> {
  if (isFile(name)) return readAs(name, (text) => subjectIn(text, name));
  if (!name.startsWith(LESSON_PREFIX)) return { name, scenario: await loadScenario(name) };

  const lesson = LESSON_TEXTS.get(name);
  if (!lesson) throw new ProblemError(problem("lesson_unknown", { name, known: [...LESSON_TEXTS.keys()].join(", ") }));

  return { name, lesson };
}

function subjectIn(text: string, name: string): Subject {
  return kindOf(text) === "lesson" ? { name, lesson: text } : { name, scenario: readOnlyScenario(text) };
}
