// Where a run of a learner's attempt went wrong: the cause to tell them, and the event at which to open the run.

import type { Problem } from "../core/problem";
import type { JournalEvent } from "../journal/events";
import { seqOf } from "./lockstep";
import type { Phase } from "./phases";
import type { RunView } from "./run-view";

export interface Slip {
  /**
   * A "fault" is code that broke or sent a malformed request, and a "spin" is code that ran out of time.
   * A "miss" is a run that did not do what was expected.
   */
  kind: "fault" | "spin" | "miss";
  problem: Problem;
  seq: number;
}

/** A script answers such a request, but a server would refuse it, so no loop that sends one has passed. */
const REFUSED_BY_SERVERS = ["own_call_without_result", "own_result_without_call"];

/** A hook's failure holds only the words of its cause, so a code cannot tell. */
const OUT_OF_TIME = /It may be in an endless loop\.$/;

/** `failures` are those of the run's checks. A fault is told before them, since it is their likeliest cause. */
export function slipIn(view: RunView, failures: readonly Problem[]): Slip | undefined {
  const malformed = malformedRequestIn(view);
  const [failure] = failures;
  if (malformed || !failure) return malformed;

  const fault = firstFault(view, crashIn) ?? unrunTestsIn(view, failures);
  // A check that names a turn says more than how the run happened to end.
  return fault ?? missAt(view, failures.find(({ params }) => "turn" in params) ?? failure);
}

function faultAt(problem: Problem, seq: number): Slip {
  return { kind: OUT_OF_TIME.test(problem.message) ? "spin" : "fault", problem, seq };
}

function firstFault({ events }: RunView, faultIn: (event: JournalEvent) => Problem | undefined): Slip | undefined {
  for (const event of events) {
    const problem = faultIn(event);
    if (problem) return faultAt(problem, event.seq);
  }
  return undefined;
}

/** The warning is noted just before the request that it is about. */
function malformedRequestIn(view: RunView): Slip | undefined {
  const warned = firstFault(view, refusalIn);
  return warned && { ...warned, seq: view.turns.turns.find(({ seq }) => seq > warned.seq)?.seq ?? warned.seq };
}

function refusalIn(event: JournalEvent): Problem | undefined {
  const problem = event.type === "note" && event.note.kind === "warning" ? event.note.problem : undefined;
  return problem && REFUSED_BY_SERVERS.includes(problem.code) ? problem : undefined;
}

function crashIn(event: JournalEvent): Problem | undefined {
  if (event.type === "hook.ran" || event.type === "tool.screened") return event.outcome.problem;
  return event.type === "run.stopped" && event.stop.reason === "code_error" ? event.stop.problem : undefined;
}

/** Where the tests had to pass, code that they could not even load or finish is not "a test that fails". */
function unrunTestsIn({ events }: RunView, failures: readonly Problem[]): Slip | undefined {
  const last = events.findLast((event) => event.type === "tool.finished");
  if (!last || !failures.some(({ code }) => code === "expected_tests_pass")) return undefined;

  // Tests that ran out of time leave no report.
  const timeout = last.problem && OUT_OF_TIME.test(last.problem.message) ? last.problem : undefined;
  const problem = last.details?.kind === "tests" ? last.details.report.errors[0]?.problem : timeout;

  return problem && faultAt(problem, last.seq);
}

function missAt(view: RunView, problem: Problem): Slip {
  const { turns } = view.turns;
  const named = turns.find(({ role, number }) => role === "turn" && number === problem.params.turn);
  if (named) return { kind: "miss", problem, seq: seqOf(named, problem.params.phase as Phase) };

  const error = view.errors.find(({ type }) => type === "tool.finished" || type === "note");
  return { kind: "miss", problem, seq: error?.seq ?? turns.at(-1)?.ending?.seq ?? view.last };
}
