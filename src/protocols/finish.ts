// What a server means by its reason for ending a reply. Gateways pass on other servers' words, so all are read alike.

import type { AssistantMessage } from "../core/messages";
import type { Ending } from "./protocol";

const NOT_YET = /^(null)?$/;
const FAILED = /error|fail|abort|cancel|timeout|insufficient_system_resource|malformed_function_call/i;
const TRUNCATED = /^(length|model_length|max_tokens|max_output_tokens|model_context_window_exceeded)$/i;
const FILTERED = /^(content_filter|safety|sensitive|refusal|recitation|prohibited_content|blocklist)/i;
const FINISHED = /^(stop|stop_sequence|end_turn|eos|eos_token|completed?)$/i;
const CALLED = /^(tool_calls?|tool_use|function_call)$/i;

export function endingFor(reason: string): Ending | undefined {
  if (NOT_YET.test(reason)) return undefined;
  if (FAILED.test(reason)) return { kind: "failed", reason };
  if (FILTERED.test(reason)) return { kind: "filtered", reason };

  return TRUNCATED.test(reason) ? { kind: "truncated" } : { kind: "complete", reason };
}

/** A reason that is not known may mean a failure, and one that speaks of a call may mean that the call was lost. */
export function accountsFor(reason: string, { calls }: AssistantMessage): boolean {
  return FINISHED.test(reason) || (CALLED.test(reason) && calls.length > 0);
}
