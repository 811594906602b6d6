// The two runs of a scenario, one under each protocol, as the Worker makes them.

import type { Check } from "../../../core/checks";
import type { Scenario } from "../../../core/scenario";
import type { ModelChoice } from "../../../models/kinds";
import type { Fault } from "../../../scenarios/faults";
import { bothSides, lockstep, seqOf, type Frame, type Sides } from "../../../views/lockstep";
import { RunView } from "../../../views/run-view";
import type { Breakage, Comparison } from "../../../worker/asides";
import { useLanguage } from "../../i18n/language";
import { useQuery, type UseQueryResult } from "../../state/queries";
import { worker } from "../../state/worker";
import { usePutOnStage } from "../on-stage";
import { KEPT } from "../runs";
import { ticketFor } from "../ticket";

export interface CheckedRun {
  view: RunView;
  checks: Check[];
}

export interface Pair extends Omit<Comparison, "runs">, Sides<CheckedRun> {
  frames: Frame[];
}

export async function runPair(
  scenario: Scenario,
  { signal, ...how }: { model?: ModelChoice; breakage?: Breakage; signal: AbortSignal },
): Promise<Pair> {
  const { runs, ...findings } = await worker.ask((it) => it.compare(scenario, how, ticketFor(signal)));
  const sides = bothSides(runs, ({ events, checks }) => ({ view: new RunView(events), checks }));

  return { ...findings, ...sides, frames: lockstep(sides.react.view, sides.calling.view) };
}

export function useScriptedPair(scenario: Scenario | undefined, fault?: Fault): UseQueryResult<Pair> {
  const language = useLanguage();
  const breakage = fault && { fault, language };

  return useQuery({
    queryKey: ["pair", scenario, breakage],
    queryFn: ({ signal }) => runPair(scenario as Scenario, { breakage, signal }),
    enabled: scenario !== undefined,
    ...KEPT,
  });
}

/** It is ReAct's run that opens in the Playground, unless ReAct has no turn in this frame. */
export function usePutFrameOnStage(pair: Pair, frame: Frame): void {
  const side = frame.react ? "react" : "calling";
  const turn = frame[side];

  usePutOnStage(pair[side].view, turn ? seqOf(turn, frame.phase) : 0);
}
