// How many checks a scenario asks for.

import type { Scenario } from "../../core/scenario";

/** Each item of a list and each file is one. An order of calls is one, and so is a JSON value, even a list. */
export function checkCount({ expect = {}, output }: Scenario): number {
  const { files = {}, calledInOrder = [], answerJson, ...listed } = expect;
  const wholes = [output, answerJson, calledInOrder[0]];

  return [...Object.values(listed).flat(), ...Object.keys(files), ...wholes].filter((each) => each !== undefined)
    .length;
}
