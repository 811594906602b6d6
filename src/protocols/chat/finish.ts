// What a choice's `finish_reason` means. Servers have added many to OpenAI's own.

import { asText, type JsonObject } from "../../core/json";
import type { Ending } from "../protocol";
import { reasonIn } from "../reason";

const FAILED = /error|abort|insufficient_system_resource|malformed_function_call/i;
const TRUNCATED = /^(length|model_length|max_tokens|model_context_window_exceeded)$/i;
const FILTERED = /^(content_filter|safety|sensitive|refusal)/i;

export function endingOf(choice: JsonObject): Ending | undefined {
  const reason = asText(choice.finish_reason);

  if (choice.error || FAILED.test(reason)) return { kind: "failed", reason: reasonIn(choice.error) || reason };
  if (TRUNCATED.test(reason)) return { kind: "truncated" };
  if (FILTERED.test(reason)) return { kind: "filtered" };

  return reason ? { kind: "complete" } : undefined;
}
