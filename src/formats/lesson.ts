// Reads a lesson file. It refuses only what the page could not open; src/runner/lesson-check/ finds the rest.

import * as z from "zod";
import { readDocument, type Mistake } from "./document";
import { lessonSchema, type Lesson } from "./lesson-schema";
import { scenarioMistakes } from "./scenario";
import { tidied } from "./text";
import { quoting, spellingsOf, type Path } from "./yaml";

const WORDED = [
  "lesson",
  "goal",
  "steps.#.say",
  "steps.#.highlight.#",
  "question.ask",
  "question.choices.#",
  "question.because",
  "exercise.ask",
  "exercise.hints.#",
  "exercise.cases.#.name",
  "exercise.cases.#.otherwise",
].flatMap((field) => [field, `${field}.en`, `${field}.zh`]);

const WITH_VARIABLES = ["scenario", "steps.#.scenario", "exercise.scenario", "exercise.cases.#"];

interface Bare {
  path: Path;
  value: number | boolean;
}

export function readLesson(text: string, bundled: readonly string[]): Lesson {
  return readDocument(asSpelt(tidied(text)), lessonSchema, ({ scenario }) => sceneMistakes(scenario, bundled));
}

function sceneMistakes(scenario: Lesson["scenario"], bundled: readonly string[]): Mistake[] {
  if (typeof scenario !== "string") return scenarioMistakes(scenario, ["scenario"]);
  return bundled.includes(scenario) ? [] : [{ path: ["scenario"], name: scenario, valid: bundled }];
}

/** Read as values, `1.50`, `007` and `True` would be shown as 1.5, 7 and true. */
function asSpelt(text: string): string {
  const bare = bareValuesIn(readDocument(text, z.unknown()), []);
  const texts = bare.filter(({ path }) => WORDED.includes(shapeOf(path)) || (path.length === 2 && path[0] === "zh"));
  const variables = bare.filter(({ path, value }) => typeof value === "number" && isVariable(path));

  const spellings = spellingsOf(text, variables.map(pathOf));
  const changed = variables.filter(({ value }, index) => String(value) !== spellings[index]);

  return quoting(text, [...texts, ...changed].map(pathOf));
}

function bareValuesIn(value: unknown, path: Path): Bare[] {
  if (typeof value === "number" || typeof value === "boolean") return [{ path, value }];
  if (typeof value !== "object" || value === null) return [];

  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return entries.flatMap(([key, each]) => bareValuesIn(each, [...path, key]));
}

function isVariable(path: Path): boolean {
  return path.at(-2) === "vars" && WITH_VARIABLES.includes(shapeOf(path.slice(0, -2)));
}

function shapeOf(path: Path): string {
  return path.map((part) => (typeof part === "number" ? "#" : String(part))).join(".");
}

function pathOf({ path }: Bare): Path {
  return path;
}
