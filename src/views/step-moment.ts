// Finds the moment of a run that a lesson's step speaks of.

import type { JournalEvent } from "../journal/events";
import { seqOf } from "./lockstep";
import type { Phase } from "./phases";
import type { RunView } from "./run-view";

export interface StepMoment {
  cursor: number;
  /** The last event that may be shown. Any later one would give the story away. */
  horizon: number;
}

const ASKING = new Set(["turn.started", "model.requested"]);

/** What follows a turn, such as a hook or the stop, is told with it, until one of these begins something new. */
const OPENINGS = new Set(["turn.started", "model.requested", "run.checked"]);

export function momentOfStep(
  view: RunView,
  { turn: number = 1, phase = "observe", show }: { turn?: number; phase?: Phase; show?: string },
): StepMoment {
  const [turn, next] = view.turns.turns.filter((each) => each.role === "turn" && each.number >= number);
  if (!turn) return { cursor: view.last, horizon: view.last };

  const cursor = seqOf(turn, phase);
  const upTo = (isNext: (event: JournalEvent) => boolean): StepMoment => ({
    cursor,
    horizon: (view.events.find(isNext)?.seq ?? view.last + 1) - 1,
  });

  // Lanes that start side by side have all asked before any has a reply.
  if (phase === "request") return upTo(({ seq, type }) => seq > cursor && !ASKING.has(type));
  if (phase !== "observe") return { cursor, horizon: cursor };

  // A plan moves when the planner has judged a turn, so the calls up to the next turn are part of the step.
  const calls = show === "plan" ? view.turns.turns.filter(({ seq }) => seq < (next?.seq ?? Infinity)) : [];
  const told = Math.max(cursor, calls.at(-1)?.seq ?? 0);

  return upTo(({ seq, type }) => seq > told && OPENINGS.has(type));
}
