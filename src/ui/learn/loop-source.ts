// The loops' real source, for lessons and the Plan panel to show.

import callingSource from "../../loops/function-calling/loop.ts?raw";
import reactSource from "../../loops/react/loop.ts?raw";
import { readMarkedFunction, type MarkedFunction } from "./marked-source";

const calling = readMarkedFunction(callingSource);

/** By the loop's name. The coding agent goes round function calling's cycle, and only guards its answer. */
export const LOOP_SOURCES = new Map<string, MarkedFunction>([
  ["function-calling", calling],
  ["coding", calling],
  ["react", readMarkedFunction(reactSource)],
]);
