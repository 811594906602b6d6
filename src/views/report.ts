// The outcome of a run, as `run --json` prints it and expectations read it.

import type { Check } from "../core/checks";
import type { FileContent } from "../core/files";
import type { Json } from "../core/json";
import type { Problem } from "../core/problem";
import { followsFromFault, isSandboxFault } from "../core/sandbox-fault";
import { STATUS_OF, type Status, type StopReason } from "../core/stop";
import { exactArguments } from "../core/tool";
import type { RunView } from "./run-view";
import { failureOfUser } from "./user-turns";

export interface ReportedCall {
  name: string;
  /** The text as it was written, if no JSON object says the same. */
  args: Json;
  ok: boolean;
  output: string;
  /** The name of the sub-agent that made the call. */
  agent?: string;
}

export interface Attempt extends ReportedCall {
  /** False if it was denied, blocked or malformed, or if its sandbox broke. */
  ran: boolean;
}

export interface Report {
  status: Status | "unfinished";
  stopReason: StopReason | null;
  answer: string | null;
  /** Why it did not complete. */
  problem?: Problem;
  /** What the stop reason does not say. */
  warnings: Problem[];
  /** Those that the journal holds for the latest stop. */
  checks: Check[];
  steps: number;
  modelCalls: number;
  toolCalls: ReportedCall[];
  tokens: { input: number; output: number; estimated: boolean };
  files: Record<string, FileContent>;
}

export function statusOf({ stop }: RunView): Report["status"] {
  return stop ? STATUS_OF[stop.reason] : "unfinished";
}

function faultBehindStop({ stop, warnings }: RunView): Problem | undefined {
  return stop && followsFromFault(stop.reason) ? warnings.find(isSandboxFault) : undefined;
}

/** A run that expects nothing has no check to say that its conversation broke off. */
function uncheckedFailureOfUser({ latestStop, checks, events }: RunView): Problem[] {
  const problem = latestStop && !checks && failureOfUser(events)?.problem;
  return problem ? [problem] : [];
}

/** The calls that have a result, in order. */
export function attemptsIn(view: RunView): Attempt[] {
  return [...view.turns.calls.values()].flatMap(({ call, finished, within }) => {
    if (!finished) return [];

    const { message, neverRan } = finished;
    const outcome = { ok: !message.isError, output: message.content, ran: !neverRan };
    return { name: call.name, args: exactArguments(call), ...outcome, ...(within && { agent: within.started.name }) };
  });
}

export function reportOf(view: RunView): Report {
  const { steps, modelCalls, input, output, estimated } = view.totalsAt(view.last);

  return {
    status: statusOf(view),
    stopReason: view.stop?.reason ?? null,
    answer: view.stop?.answer ?? null,
    problem: faultBehindStop(view) ?? view.stop?.problem,
    warnings: [...view.warnings, ...uncheckedFailureOfUser(view)],
    checks: view.checks ?? [],
    steps,
    modelCalls,
    toolCalls: attemptsIn(view).map(({ ran, ...call }) => call),
    tokens: { input, output, estimated },
    files: Object.fromEntries(view.trees.at(view.last).files),
  };
}
