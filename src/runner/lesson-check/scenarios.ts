// The mistakes in a lesson's scenarios: those of any scenario file, and tools that are named but not there.

import { nearest } from "../../core/nearest";
import { problemOf } from "../../core/problem";
import type { Mistake } from "../../formats/document";
import type { LoadedLesson } from "../../formats/lesson-schema";
import { scenarioMistakes } from "../../formats/scenario";
import { isInSolution, layeredScenarios, layerWith, type Layered } from "./layers";
import { mistakeAt, type Found } from "./mistake";
import { problem } from "./problems";
import { isMeantToFail, unknownTools, type ToolMention } from "./tools";

export function mistakesInScenarios(lesson: LoadedLesson, isBundled: boolean): Found[] {
  const all = layeredScenarios(lesson, isBundled);
  const isMeant = ({ name, isScripted }: ToolMention): boolean =>
    isScripted && all.some(({ scenario }) => isMeantToFail(name, scenario));

  return all.flatMap((layered) => [
    ...ordinaryMistakes(layered),
    ...unknownTools(layered.scenario)
      .filter((mention) => !isMeant(mention) && !isInSolution(layered, mention.path))
      .flatMap((mention) => toolMistake(layered, mention)),
  ]);
}

function ordinaryMistakes(layered: Layered): Found[] {
  const traced = (mistake: Mistake): Found[] => {
    const layer = layerWith(layered, mistake.path[0]);
    return layer && !isInSolution(layered, mistake.path)
      ? [{ ...mistake, path: [...layer.path, ...mistake.path] }]
      : [];
  };

  try {
    return scenarioMistakes(layered.scenario).flatMap(traced);
  } catch (error) {
    return traced(mistakeAt(["files"], problemOf(error)));
  }
}

/** It is laid at the mention, unless a later layer took the tool away. */
function toolMistake(layered: Layered, { path, name, offered }: ToolMention): Found[] {
  const [field = ""] = path;
  const chooser = layered.scenario.tools ? "tools" : "loop";
  const layer = layerWith(layered, field, chooser);
  if (!layer) return [];
  if (!(field in layer.fields)) return [mistakeAt([...layer.path, chooser], problem("lesson_tool_dropped", { name }))];

  const guess = nearest(name, offered);
  const reason = guess
    ? problem("lesson_tool_misspelt", { name, guess })
    : problem("lesson_tool_unknown", { name, known: offered.join(", ") });

  return [mistakeAt([...layer.path, ...path], reason)];
}
