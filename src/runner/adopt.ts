// Hands a fork of an import to a loop. The transcript's events stay as they are, and nothing in them is run again.

import { MAIN_LANE } from "../core/lanes";
import { createSource, HISTORY_PRIORITY, type Source } from "../core/request";
import type { EventOf } from "../journal/events";
import type { Journal } from "../journal/writer";
import type { RunView } from "../views/run-view";
import { runnableScenario, userPart } from "../views/runnable-scenario";
import { handoverFor } from "./handover";

type Turn = EventOf<"model.requested">;

/** `fork` holds the first `length` events of `parent`, and perhaps an edited reply or result after them. */
export function adopt(fork: Journal, parent: RunView, length: number): void {
  const turn = takeoverTurn(parent, length);
  if (turn) finishEarlierCalls(fork, parent, turn);

  const history = turn ? [...parent.requests.at(turn.seq).sources, ...lateResults(fork, turn)] : [];
  // What is expected of a saved transcript is only what happened in it, and a fork is there to differ.
  const { expect, ...scenario } = parent.adoption?.scenario ?? runnableScenario(parent);

  fork.write({
    type: "run.adopted",
    ...handoverFor(scenario, parent.start.sandbox),
    from: turn?.ordinal ?? fork.effectCount(MAIN_LANE),
    history: history.map((source) => fork.recordOf(source)),
    said: userPart(parent).filter(({ seq }) => seq < length).length,
  });
}

/** The loop makes the request at which the fork was cut afresh, or else recalls the turn in which it was cut. It takes over the main lane alone. */
function takeoverTurn({ events }: RunView, length: number): Turn | undefined {
  return events
    .slice(0, length + 1)
    .findLast((event): event is Turn => event.type === "model.requested" && event.lane === MAIN_LANE);
}

/** Some agents go on while a call is still at work. No loop will run it now, so it gets the result that it had. */
function finishEarlierCalls(fork: Journal, parent: RunView, turn: Turn): void {
  for (const call of parent.turns.calls.values()) {
    if (call.seq > turn.seq || call.lane !== MAIN_LANE || !call.finished || fork.sequel(call.seq, "tool.finished"))
      continue;

    const { seq, at, lane, of, ...result } = call.finished;
    fork.writeSequel(of, result);
  }
}

/** The results of earlier calls that came too late for this turn's request. */
function lateResults({ events }: Journal, turn: Turn): Source[] {
  return events.slice(turn.seq).flatMap((event) => {
    if (event.type !== "tool.finished" || event.of > turn.seq || event.lane !== MAIN_LANE) return [];

    const { message, seq } = event;
    return createSource({
      key: `result:late:${seq}`,
      kind: "result",
      label: message.name,
      priority: HISTORY_PRIORITY,
      message,
    });
  });
}
