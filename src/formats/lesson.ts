// Reads a lesson file.

import { readDocument, type Mistake } from "./document";
import { lessonSchema, type Lesson } from "./lesson-schema";
import { loopNameMistakes } from "./loop-names";
import { scenarioMistakes } from "./scenario";

export function readLesson(text: string, bundled: readonly string[]): Lesson {
  return readDocument(text, lessonSchema, ({ scenario, exercise }) => [
    ...sceneMistakes(scenario, bundled),
    ...loopNameMistakes(exercise.scenario ?? {}, ["exercise", "scenario"]),
  ]);
}

function sceneMistakes(scenario: Lesson["scenario"], bundled: readonly string[]): Mistake[] {
  if (typeof scenario !== "string") return scenarioMistakes(scenario, ["scenario"]);
  return bundled.includes(scenario) ? [] : [{ path: ["scenario"], name: scenario, valid: bundled }];
}
