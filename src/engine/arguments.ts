// Reads a call's arguments, or explains to the model what is wrong with them.

import { mayBeSlow, schemaMismatch } from "../core/arguments";
import { inexactNumberIn } from "../core/exact-numbers";
import type { JsonObject } from "../core/json";
import type { ToolCall, ToolSpec } from "../core/messages";
import { ProblemError, problemOf, type Problem } from "../core/problem";
import { isSandboxFault } from "../core/sandbox-fault";
import { argumentsOf } from "../core/tool";
import type { Lane } from "./lane";
import { problem } from "./problems";
import { runInSandbox } from "./sandboxed";

/** Loading the validator must not use up a deadline that was chosen for a quick tool. */
const SHORTEST_DEADLINE_MS = 1000;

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

/** Nothing can interrupt a regular expression on this thread, so a schema that may be slow is checked in the sandbox. */
async function mismatch(lane: Lane, args: JsonObject, schema: JsonObject): Promise<string | undefined> {
  if (!mayBeSlow(schema)) return schemaMismatch(args, schema);

  const { default: validator } = await lane.runtime.gate.work(import("../core/arguments?bundle"));
  const reasons = await runInSandbox(lane, `${validator}; return bundle.schemaMismatch(args, schema);`, {
    scope: { args, schema },
    timeoutMs: Math.max(lane.settings.limits.toolTimeoutMs, SHORTEST_DEADLINE_MS),
  });
  return reasons as string | undefined;
}

function whyUnchecked(name: string, cause: Problem): Problem {
  if (cause.code === "cancelled" || isSandboxFault(cause)) return cause;
  if (cause.code === "embedded_timeout") return problem("slow_schema", { name, ms: Number(cause.params.ms) });

  return problem("broken_schema", { name, reason: cause.message });
}
