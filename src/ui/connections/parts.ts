// The parts that the open scenario has for other models than the agent's.

import { useLoop } from "../state/built-ins";
import { useScenario } from "../state/draft";
import { castOf, serversOf, usePreferences } from "../state/preferences";
import { needsJudge } from "../state/run-model";

interface OtherParts {
  hasPlanner: boolean;
  /** It needs a judge, and one has been chosen. */
  hasJudge: boolean;
  /** A server answers in one of them, so even a scripted run may cost money. */
  callsServer: boolean;
}

export function useOtherParts(): OtherParts {
  const scenario = useScenario();
  const preferences = usePreferences();
  const hasPlanner = useLoop(scenario.loop)?.purposes.some(({ role }) => role === "planner") ?? false;
  const hasJudge = preferences.judge !== undefined && needsJudge(scenario);
  const { planner, judge } = serversOf(castOf(preferences));

  return { hasPlanner, hasJudge, callsServer: Boolean((hasPlanner && planner) || (hasJudge && judge)) };
}
