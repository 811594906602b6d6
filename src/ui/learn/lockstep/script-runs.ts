// A scenario's two runs on its script, broken by the fault that the address names if the script can take it.

import type { Scenario } from "../../../core/scenario";
import { FAULTS, type Fault } from "../../../scenarios/faults";
import { useScriptedPair, type Pair } from "./pair";

export interface ScriptRuns extends Partial<Pick<Pair, "faultObstacles" | "scriptObstacle">> {
  pair?: Pair;
  error: Error | null;
  /** The fault that `pair` has. */
  fault?: Fault;
  /** Why it does not have the one that was asked for. */
  refusal?: Pair["faultObstacles"][Fault];
}

/** The unbroken runs come first, since they say which faults the script can take. */
export function useScriptRuns(scenario: Scenario | undefined, faultName: string | undefined): ScriptRuns {
  const { data: whole, error } = useScriptedPair(scenario);
  const asked = FAULTS.find((each) => each === faultName);
  const isTried = whole && asked && !whole.scriptObstacle && !whole.faultObstacles[asked];
  const broken = useScriptedPair(isTried ? scenario : undefined, asked);
  if (!whole || whole.scriptObstacle) return { error, scriptObstacle: whole?.scriptObstacle };

  const { faultObstacles } = whole;
  const refusal = asked && (faultObstacles[asked] ?? broken.data?.faultObstacles[asked]);

  return asked && !refusal
    ? { pair: broken.data, error: broken.error, fault: asked, faultObstacles }
    : { pair: whole, error, refusal, faultObstacles };
}
