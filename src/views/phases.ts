// The five phases that every tool-using loop goes round.

import type { RunView } from "./run-view";
import { replyOf } from "./turns";

export const PHASES = ["request", "reply", "parse", "execute", "observe"] as const;
export type Phase = (typeof PHASES)[number];

export function phaseAt(view: RunView, seq: number): Phase | undefined {
  const turn = view.turnAt(seq);
  if (!turn || view.events[seq]?.type === "run.stopped") return undefined;
  if (seq < (turn.ending?.seq ?? Infinity)) return "request";
  if (seq === turn.ending?.seq || !replyOf(turn)) return "reply";

  const begun = turn.calls.filter((call) => call.seq <= seq);
  if (begun.length === 0) return "parse";

  return begun.every(({ finished }) => finished && finished.seq <= seq) ? "observe" : "execute";
}
