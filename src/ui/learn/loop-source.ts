// The loops' real source, for lessons to show.

import callingSource from "../../loops/function-calling/loop.ts?raw";
import reactSource from "../../loops/react/loop.ts?raw";
import type { Phase } from "../../views/phases";
import { readMarkedSource, type SourceLine } from "./marked-source";

const LINES = { react: readMarkedSource(reactSource), calling: readMarkedSource(callingSource) };

/** The line that performs a phase, between its two neighbours. */
export function excerptOf(side: keyof typeof LINES, phase: Phase): SourceLine[] {
  const index = LINES[side].findIndex((line) => line.phase === phase);
  return LINES[side].slice(index - 1, index + 2);
}
