// Reads a call's arguments, or explains to the model what is wrong with them.

import { schemaMismatch } from "../core/arguments";
import type { JsonObject } from "../core/json";
import type { ToolCall, ToolSpec } from "../core/messages";
import { ProblemError, problemOf } from "../core/problem";
import { argumentsOf } from "../core/tool";
import { problem } from "./problems";

export function checkedArguments(call: ToolCall, tool: ToolSpec): JsonObject {
  const args = argumentsOf(call);
  if (!args.ok) throw new ProblemError(problem("unreadable_arguments", { name: tool.name, reason: args.reason }));

  const reasons = mismatch(args.value, tool);
  if (reasons) throw new ProblemError(problem("invalid_arguments", { name: tool.name, reasons }));

  return args.value;
}

function mismatch(args: JsonObject, { name, parameters }: ToolSpec): string | undefined {
  try {
    return schemaMismatch(args, parameters);
  } catch (error) {
    throw new ProblemError(problem("broken_schema", { name, reason: problemOf(error).message }));
  }
}
