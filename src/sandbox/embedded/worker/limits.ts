// Recognises the errors that mean a program met one of the sandbox's limits.

import type { Problem } from "../../../core/problem";
import { problem } from "../problems";

export const MEMORY_MEGABYTES = 128;

/** Gives the engine's words for a limit as the sandbox's own. */
export function limitIn(message: string): Problem | undefined {
  if (/^(InternalError: )?out of memory/.test(message))
    return problem("embedded_out_of_memory", { megabytes: MEMORY_MEGABYTES });
  return /^(\w+: )?(Maximum call stack|too much recursion)/.test(message)
    ? problem("embedded_stack_overflow")
    : undefined;
}
