// How many checks a scenario asks for.

import { isObject } from "../../core/json";
import type { Scenario } from "../../core/scenario";

/** As a run lists them: one for each item of a list, but one for a whole order of calls or a whole JSON value. */
export function checkCount({ expect = {}, output }: Scenario): number {
  const { files = {}, calledInOrder = [], answerJson, ...listed } = expect;
  const wholes = [output, answerJson, calledInOrder[0]];
  const ofFiles = Object.values(files).flatMap((file) => {
    const texts = isObject(file) ? Object.values(file).flat() : [];
    return texts.length > 0 ? texts : [file];
  });

  return [...Object.values(listed).flat(), ...ofFiles, ...wholes].filter((each) => each !== undefined).length;
}
