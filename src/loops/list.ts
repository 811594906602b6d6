// The loops, by the name that a scenario gives.

import type { Loop } from "../core/context";
import type { Scenario } from "../core/scenario";
import { DEFAULT_LOOP } from "../core/settings";
import type { LoopName } from "../core/vocabulary";
import { coding } from "./coding/loop";
import { functionCalling } from "./function-calling/loop";
import { harness } from "./harness/loop";
import { planExecute } from "./plan-execute/loop";
import { react } from "./react/loop";

export const LOOPS: Record<LoopName, Loop> = {
  "function-calling": functionCalling,
  react,
  "plan-execute": planExecute,
  coding,
  harness,
};

export function loopOf(scenario: Pick<Scenario, "loop">): Loop {
  return LOOPS[scenario.loop ?? DEFAULT_LOOP];
}
