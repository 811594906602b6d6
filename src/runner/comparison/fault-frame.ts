// Finds the frame at which a fault is seen, having made sure that it happened on both sides as its name says.

import { isCompleted } from "../../core/stop";
import type { Fault, FaultSite } from "../../scenarios/faults";
import { lockstep, type Sides } from "../../views/lockstep";
import type { Phase } from "../../views/phases";
import type { RunView } from "../../views/run-view";
import type { TurnView } from "../../views/turns";

interface Sign {
  phase: Phase;
  isIn: (turn: TurnView) => boolean;
}

const isRefusedAs =
  (code: string) =>
  ({ calls }: TurnView): boolean =>
    calls[0]?.finished?.problem?.code === code;

/** ReAct's parser may give up on a reply before there is any call to refuse. */
const isUnreadableOr =
  (code: string) =>
  (turn: TurnView): boolean =>
    turn.parse?.move.kind === "unreadable" || isRefusedAs(code)(turn);

const SIGNS: Record<Exclude<Fault, "endless">, Sign> = {
  invented: { phase: "parse", isIn: ({ parse }) => !parse || parse.repairs.includes("invented_observation") },
  badJson: { phase: "parse", isIn: isUnreadableOr("unreadable_arguments") },
  truncated: { phase: "parse", isIn: isUnreadableOr("truncated_call") },
  unknownTool: { phase: "execute", isIn: isRefusedAs("unknown_tool") },
  wrongArguments: { phase: "execute", isIn: isRefusedAs("invalid_arguments") },
  toolError: {
    phase: "execute",
    isIn: ({ calls: [first] }) => Boolean(first?.finished?.problem && !first.finished.neverRan),
  },
};

/** Counted from 1. There is none if a hook, a policy or a limit got in the fault's way. */
export function frameOfFault({ fault, index }: FaultSite, views: Sides<RunView>): number | undefined {
  const frames = lockstep(views.react, views.calling);
  const stops = Object.values(views).map(({ stop }) => stop);
  if (fault === "endless") return stops.every((stop) => stop?.reason === "max_steps") ? frames.length : undefined;

  const { phase, isIn } = SIGNS[fault];
  const frame = frames.filter((each) => each.calling && each.phase === phase)[index];
  const hasHappened = [frame?.react, frame?.calling].every((turn) => turn && isIn(turn));
  const hasRecovered = stops.every((stop) => stop && isCompleted(stop));

  return frame && hasHappened && hasRecovered ? frames.indexOf(frame) + 1 : undefined;
}
