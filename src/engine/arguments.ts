// Reads a call's arguments, or explains to the model what is wrong with them.

import { inexactNumberIn } from "../core/exact-numbers";
import type { JsonObject } from "../core/json";
import type { ToolCall, ToolSpec } from "../core/messages";
import { ProblemError, problemOf, type Problem } from "../core/problem";
import { isSandboxFault } from "../core/sandbox-fault";
import { argumentsOf } from "../core/tool";
import type { Lane } from "./lane";
import { problem } from "./problems";
import { runInSandbox } from "./sandboxed";
import { mismatchOf, SHORTEST_DEADLINE_MS } from "./schema-check";

export async function checkedArguments(
  lane: Lane,
  call: ToolCall,
  { name, parameters }: ToolSpec,
): Promise<JsonObject> {
  const args = argumentsOf(call);
  if (!args.ok) throw new ProblemError(problem("unreadable_arguments", { name, reason: args.reason }));

  const number = inexactNumberIn(call.arguments);
  if (number) throw new ProblemError(problem("inexact_number", { number }));

  const reasons = await mismatch(lane, args.value, parameters).catch((error: unknown) => {
    throw new ProblemError(whyUnchecked(name, problemOf(error)));
  });
  if (reasons) throw new ProblemError(problem("invalid_arguments", { name, reasons }));

  return args.value;
}

function mismatch(lane: Lane, args: JsonObject, schema: JsonObject): Promise<string | undefined> {
  const timeoutMs = Math.max(lane.settings.limits.toolTimeoutMs, SHORTEST_DEADLINE_MS);
  return lane.runtime.gate.work(
    mismatchOf(args, schema, (body, scope) => runInSandbox(lane, body, { scope, timeoutMs })),
  );
}

function whyUnchecked(name: string, cause: Problem): Problem {
  if (cause.code === "cancelled" || isSandboxFault(cause)) return cause;
  if (cause.code === "embedded_timeout") return problem("slow_schema", { name, ms: Number(cause.params.ms) });

  return problem("broken_schema", { name, reason: cause.message });
}
