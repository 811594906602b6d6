// The outcome of a run, as `run --json` prints it and expectations read it.

import type { FileContent } from "../core/files";
import type { Json } from "../core/json";
import type { Problem } from "../core/problem";
import { STATUS_OF, type Status, type StopReason } from "../core/stop";
import { argumentsOf } from "../core/tool";
import type { RunView } from "./run-view";

export interface ReportedCall {
  name: string;
  /** The text as it was written, if it is no JSON object. */
  args: Json;
  ok: boolean;
  output: string;
}

export interface Report {
  status: Status | "unfinished";
  stopReason: StopReason | null;
  answer: string | null;
  problem?: Problem;
  steps: number;
  modelCalls: number;
  toolCalls: ReportedCall[];
  tokens: { input: number; output: number; estimated: boolean };
  files: Record<string, FileContent>;
}

export function statusOf({ stop }: RunView): Report["status"] {
  return stop ? STATUS_OF[stop.reason] : "unfinished";
}

export function reportOf(view: RunView): Report {
  const { steps, modelCalls, input, output, estimated } = view.totalsAt(view.last);

  const toolCalls = [...view.turns.calls.values()].flatMap(({ call, finished }) => {
    if (!finished) return [];

    const args = argumentsOf(call);
    const { isError, content } = finished.message;
    return [{ name: call.name, args: args.ok ? args.value : call.arguments, ok: !isError, output: content }];
  });

  return {
    status: statusOf(view),
    stopReason: view.stop?.reason ?? null,
    answer: view.stop?.answer ?? null,
    problem: view.stop?.problem,
    steps,
    modelCalls,
    toolCalls,
    tokens: { input, output, estimated },
    files: Object.fromEntries(view.trees.at(view.last).files),
  };
}
