// The lessons, in order. Each is a file in lessons/.

import type { Json } from "../core/json";
import type { Scenario } from "../core/scenario";
import type { Lesson } from "../formats/lesson";
import { loadBundled } from "./list";

const files = import.meta.glob<Lesson>("./lessons/*.yaml", { eager: true, import: "default" });

/** By name: the file's, without its number. */
export const LESSONS = new Map(
  Object.entries(files).map(([path, lesson]) => [path.replace(/^.*\/\d+-|\.yaml$/g, ""), lesson]),
);

export async function scenarioOfLesson({ scenario }: Lesson): Promise<Scenario> {
  return (typeof scenario === "string" ? await loadBundled(scenario) : scenario) as Scenario;
}

/** The exercise's scenario: as it is given, or with the learner's value in its place. */
export function exerciseScenario(base: Scenario, { exercise }: Lesson, attempt?: Json): Scenario {
  const given = { ...base, ...exercise.scenario };
  return attempt === undefined ? given : (withValue(given as Json, exercise.edit, attempt) as Scenario);
}

export function givenValue(base: Scenario, lesson: Lesson): Json {
  const step = (value: Json | undefined, key: string | number): Json | undefined =>
    (value as Record<string, Json> | undefined)?.[key];
  return lesson.exercise.edit.reduce(step, exerciseScenario(base, lesson) as Json) ?? "";
}

function withValue(whole: Json | undefined, [key, ...rest]: (string | number)[], value: Json): Json {
  if (key === undefined) return value;

  const changed = withValue((whole as Record<string, Json> | undefined)?.[key], rest, value);
  return Array.isArray(whole) ? whole.with(Number(key), changed) : { ...(whole as object), [key]: changed };
}
