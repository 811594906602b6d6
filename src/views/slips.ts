// Where a run of a learner's attempt went wrong: the cause to tell them, and the event at which to open the run.

import type { Problem } from "../core/problem";
import type { RunView } from "./run-view";

export interface Slip {
  problem: Problem;
  seq: number;
}

/** A script answers such a request, but a server would refuse it, so no loop that sends one has passed. */
const REFUSED_BY_SERVERS = ["own_call_without_result", "own_result_without_call"];

/** `failures` are those of the run's checks. A crash or a malformed request comes before them, as their cause. */
export function slipIn(view: RunView, failures: readonly Problem[]): Slip | undefined {
  return (
    malformedRequestIn(view) ?? (failures.length > 0 ? (crashIn(view) ?? failedCheckIn(view, failures)) : undefined)
  );
}

function malformedRequestIn({ events }: RunView): Slip | undefined {
  return events.flatMap((event) => {
    const problem = event.type === "note" && "problem" in event.note && (event.note.problem as Problem);
    return problem && REFUSED_BY_SERVERS.includes(problem.code) ? [{ problem, seq: event.seq }] : [];
  })[0];
}

function crashIn({ latestStop }: RunView): Slip | undefined {
  const { reason, problem } = latestStop?.stop ?? {};
  return latestStop && problem && reason === "code_error" ? { problem, seq: latestStop.seq } : undefined;
}

/** A check's code may name the turn. That says more than how the run happened to end, so it goes first. */
function failedCheckIn(view: RunView, failures: readonly Problem[]): Slip {
  const problem = failures.find(({ params }) => "turn" in params) ?? (failures[0] as Problem);
  const turn = view.turns.turns.find(({ role, number }) => role === "turn" && number === problem.params.turn);

  return { problem, seq: turn?.seq ?? view.turns.turns.at(-1)?.ending?.seq ?? view.last };
}
