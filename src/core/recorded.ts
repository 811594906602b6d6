// How a call that another system made is recorded here, and found again.

import type { JsonObject } from "./json";
import type { ToolCall } from "./messages";
import { argumentsOf } from "./tool";

export const NO_RESULT = "The transcript has no result for this call.";

/** Tool names here are stricter than in some other systems. */
export function recordedName(name: string): string {
  return name.replace(/[^\w-]/g, "_").slice(0, 64) || "_";
}

/** Some systems' tools take free text, which is recorded as the one argument `input`. */
export function recordedArguments(call: ToolCall): JsonObject {
  const args = argumentsOf(call);
  return args.ok ? args.value : { input: call.arguments };
}
