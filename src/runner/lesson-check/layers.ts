// A lesson's scenarios, each with the layers of the file that make it up, so that a mistake can be traced to its line.

import type { Scenario } from "../../core/scenario";
import type { LoadedLesson } from "../../formats/lesson-schema";
import type { Path } from "../../formats/yaml";
import { givenScenario, scenarioOfStep } from "../../scenarios/lesson-scenarios";
import { scenarioWith } from "./edit";

interface Layer {
  path: Path;
  fields: Partial<Scenario>;
}

export interface Layered {
  scenario: Scenario;
  /** A later one replaces the fields of those before it. A bundled scenario is in another file, and so is not one. */
  layers: Layer[];
  /** Where the solution stands in it. */
  edit?: Path;
}

export function layeredScenarios(lesson: LoadedLesson, isBundled: boolean): Layered[] {
  const base = isBundled ? [] : [{ path: ["scenario"], fields: lesson.scenario }];

  const ofSteps = lesson.steps.flatMap((step, index): Layered[] => {
    if (!step.scenario) return [];

    const scenario = { ...scenarioOfStep(lesson, step), expect: step.scenario.expect };
    return [{ scenario, layers: [...base, { path: ["steps", index, "scenario"], fields: step.scenario }] }];
  });

  return [{ scenario: lesson.scenario, layers: base }, ...ofSteps, ...ofExercise(lesson, base)];
}

/** With the solution in place where it fits, since the given value is wrong on purpose. */
function ofExercise(lesson: LoadedLesson, base: Layer[]): Layered[] {
  const { scenario: own = {}, cases, solution, edit } = lesson.exercise;
  const shared = [...base, { path: ["exercise", "scenario"], fields: own }];

  return (cases ?? [undefined]).map((each, index) => {
    const { name, otherwise, ...fields } = each ?? {};
    const scenario = scenarioWith(solution, lesson, each) ?? { ...givenScenario(lesson), ...fields };

    return { scenario, edit, layers: each ? [...shared, { path: ["exercise", "cases", index], fields }] : shared };
  });
}

/** The layer that gave the scenario one of these fields last. */
export function layerWith({ layers }: Layered, ...names: (PropertyKey | undefined)[]): Layer | undefined {
  return layers.findLast(({ fields }) => names.some((name) => name !== undefined && name in fields));
}

export function isInSolution({ edit }: Layered, path: Path): boolean {
  return edit?.every((key, index) => String(key) === String(path[index])) ?? false;
}
