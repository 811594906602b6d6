// The mistakes in a lesson's `zh`: phrases that replace nothing, or that replace what has to stay.

import { isObject } from "../../core/json";
import type { Scenario } from "../../core/scenario";
import { toolName } from "../../core/vocabulary";
import type { LoadedLesson } from "../../formats/lesson-schema";
import { hasPhrase, rephrased, type Phrases } from "../../scenarios/phrases";
import { toolsOf } from "../comparison/sides";
import { layeredScenarios } from "./layers";
import { mistakeAt, type Found } from "./mistake";
import { problem } from "./problems";

/** As happens when the English is reworded. */
export function unusedPhrases(lesson: LoadedLesson, phrases: Phrases): Found[] {
  const texts = rephrasedTextsOf(lesson);

  return Object.keys(phrases)
    .filter((phrase) => !texts.some((text) => hasPhrase(text, phrase)))
    .map((phrase) => mistakeAt(["zh", phrase], problem("lesson_phrase_unused")));
}

export function renamingPhrases(lesson: LoadedLesson, phrases: Phrases): Found[] {
  const texts = rephrasedTextsOf(lesson);
  const all = new Set(layeredScenarios(lesson, false).flatMap(({ scenario }) => namesIn(scenario)));
  const names = [...all].filter((name) => texts.some((text) => text.includes(name)));

  return Object.keys(phrases).flatMap((phrase) => {
    const name = names.find((each) => hasPhrase(each, phrase) && rephrased(each, phrases) !== each);
    return name ? mistakeAt(["zh", phrase], problem("lesson_phrase_renames", { name })) : [];
  });
}

/** A highlight belongs to the narration, so no phrase changes it, though one may change the text that it is to mark. */
export function outdatedHighlights({ steps }: LoadedLesson, phrases: Phrases): Found[] {
  return steps.flatMap(({ highlight = [] }, step) =>
    highlight.flatMap((text, index) => {
      const chinese = typeof text === "string" && rephrased(text, phrases);
      if (!chinese || chinese === text) return [];

      return mistakeAt(["steps", step, "highlight", index], problem("lesson_highlight_english", { chinese }));
    }),
  );
}

function rephrasedTextsOf({ scenario, steps, exercise }: LoadedLesson): string[] {
  const { ask, hints, edit, cases = [], ...values } = exercise;

  return textsIn([
    scenario,
    steps.map((step) => step.scenario),
    values,
    cases.map(({ name, otherwise, ...fields }) => fields),
  ]);
}

/** The texts by which one part of a scenario refers to another, or to something of ours. */
function namesIn(scenario: Scenario): string[] {
  const { loop, execution, policy, expect, files = {}, vars = {} } = scenario;
  const tools = toolsOf(scenario);
  const schemas = tools.map((tool) => typeof tool === "object" && tool.parameters);

  return textsIn([
    [loop, execution, policy, expect?.stopReason],
    [Object.keys(files), Object.keys(vars).map((name) => `{{${name}}}`)],
    [tools.map(toolName), schemas.map(namesInSchema)],
  ]);
}

function namesInSchema(schema: unknown): string[] {
  if (!isObject(schema)) return [];

  const { type, items, properties } = schema;
  const fields = Object.entries(isObject(properties) ? properties : {});
  return textsIn([type, namesInSchema(items), fields.map(([name, each]) => [name, namesInSchema(each)])]);
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}
