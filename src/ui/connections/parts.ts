// The parts that the open scenario has for other models than the agent's.

import { useLoop } from "../state/built-ins";
import { useScenario } from "../state/draft";
import { castOf, usePreferences } from "../state/preferences";
import { needsJudge } from "../state/run-model";

interface OtherParts {
  hasPlanner: boolean;
  /** It needs a judge, and one has been chosen. */
  hasJudge: boolean;
  /** A server answers in one of them, so even a scripted run may cost money. */
  callsServer: boolean;
  /** The model in this browser answers in one of them. */
  asksBrowser: boolean;
}

export function useOtherParts(): OtherParts {
  const scenario = useScenario();
  const preferences = usePreferences();
  const hasPlanner = useLoop(scenario.loop)?.purposes.some(({ role }) => role === "planner") ?? false;
  const hasJudge = preferences.judge !== undefined && needsJudge(scenario);
  const { planner, judge } = castOf(preferences);
  const kinds = [hasPlanner && planner?.kind, hasJudge && judge?.kind];

  return { hasPlanner, hasJudge, callsServer: kinds.includes("live"), asksBrowser: kinds.includes("browser") };
}
