// Pairs the turns of a ReAct run with those of a function-calling run of the same task.

import { estimateRequest } from "../core/request";
import { PHASES, type Phase } from "./phases";
import type { RunView } from "./run-view";
import { endOf, replyOf, type TurnView } from "./turns";

export const SIDES = ["react", "calling"] as const;
export type SideName = (typeof SIDES)[number];
export type Sides<Each> = Record<SideName, Each>;

export function bothSides<From, To>({ react, calling }: Sides<From>, change: (each: From) => To): Sides<To> {
  return { react: change(react), calling: change(calling) };
}

export interface Frame {
  phase: Phase;
  /** Counted from 1. */
  round: number;
  /** A side with no turn is waiting for the other. */
  react?: TurnView;
  calling?: TurnView;
}

/**
 * ReAct makes one call a turn, so a batch of parallel calls stands against several of its turns.
 * A sub-agent is shown only as the tool call that started it.
 */
export function lockstep(reactRun: RunView, callingRun: RunView): Frame[] {
  const [reacts = [], callings = []] = [reactRun, callingRun].map(({ turns }) =>
    turns.turns.filter(({ role, within }) => role === "turn" && !within),
  );
  const rounds: Pick<Frame, "react" | "calling">[] = [];

  for (const calling of callings) {
    const isLast = calling === callings.at(-1);
    // Both sides start together. Later an answer waits for the other side's, but a failure is shown when it happens.
    const hasStarted = rounds.length > 0;
    const isAnswer = hasStarted && isLast && calling.ending?.type !== "model.failed";
    while (isAnswer && reacts.length > Math.max(1, calling.calls.length)) rounds.push({ react: reacts.shift() });

    const savesAnswer = hasStarted && !isLast && reacts.length === 1 && reacts[0]?.parse?.move.kind === "final";
    rounds.push({ react: savesAnswer ? undefined : reacts.shift(), calling });

    for (let extra = calling.calls.length - 1; extra > 0 && reacts[0]?.calls.length; extra -= 1)
      rounds.push({ react: reacts.shift() });
  }
  rounds.push(...reacts.map((react) => ({ react })));
  // Runs that stopped before their first request still have an ending to show.
  if (rounds.length === 0) return [{ phase: "request", round: 1 }];

  return rounds.flatMap((round, index) => {
    const goesOn = [round.react, round.calling].some(
      (turn) => turn?.calls.length || turn?.parse?.move.kind === "unreadable",
    );
    return PHASES.slice(0, goesOn ? undefined : 3).map((phase) => ({ ...round, phase, round: index + 1 }));
  });
}

/** The tokens that each of a side's model calls sent, in order. A call that failed reports none, so it is estimated. */
export function tokensSent(frames: readonly Frame[], side: SideName, { requests }: RunView): number[] {
  const turns = new Set(frames.flatMap((frame) => frame[side] ?? []));
  return [...turns].map((turn) => replyOf(turn)?.usage.input ?? estimateRequest(requests.at(turn.seq)));
}

/** The event that stands for a phase of a turn. */
export function seqOf(turn: TurnView, phase: Phase): number {
  const replied = turn.ending?.seq ?? turn.seq;
  const called = turn.calls[0]?.seq ?? replied;

  return {
    request: turn.seq,
    reply: replied,
    parse: turn.parse ? replied + 1 : replied,
    execute: called,
    observe: endOf(turn),
  }[phase];
}
