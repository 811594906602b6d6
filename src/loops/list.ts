// The loops, by the name that a scenario gives.

import type { Loop } from "../core/loop";
import { ProblemError } from "../core/problem";
import type { Scenario } from "../core/scenario";
import { DEFAULT_LOOP } from "../core/settings";
import { coding } from "./coding/loop";
import { custom } from "./custom/loop";
import { functionCalling } from "./function-calling/loop";
import { harness } from "./harness/loop";
import { planExecute } from "./plan-execute/loop";
import { problem } from "./problems";
import { react } from "./react/loop";

export const LOOPS: Record<string, Loop> = {
  "function-calling": functionCalling,
  react,
  "plan-execute": planExecute,
  coding,
  harness,
  custom,
};

export function loopOf({ loop: name = DEFAULT_LOOP }: Pick<Scenario, "loop">): Loop {
  const loop = Object.hasOwn(LOOPS, name) && LOOPS[name];
  if (!loop) throw new ProblemError(problem("loop_unknown", { name, known: Object.keys(LOOPS).join(", ") }));

  return loop;
}
