// The loops' real source, for lessons and the Plan panel to show.

import callingSource from "../../loops/function-calling/loop.ts?raw";
import reactSource from "../../loops/react/loop.ts?raw";
import type { Phase } from "../../views/phases";
import { readMarkedFunction, readMarkedSource, type MarkedFunction, type SourceLine } from "./marked-source";

const LINES = { react: readMarkedSource(reactSource), calling: readMarkedSource(callingSource) };

const calling = readMarkedFunction(callingSource);

/** By the loop's name. The coding agent goes round function calling's cycle, and only guards its answer. */
export const LOOP_SOURCES = new Map<string, MarkedFunction>([
  ["function-calling", calling],
  ["coding", calling],
  ["react", readMarkedFunction(reactSource)],
]);

/** The line that performs a phase, between its two neighbours. */
export function excerptOf(side: keyof typeof LINES, phase: Phase): SourceLine[] {
  const index = LINES[side].findIndex((line) => line.phase === phase);
  return LINES[side].slice(index - 1, index + 2);
}
