// What the model is doing, for the page to show.

import { asNumber, asObject, type JsonObject } from "../core/json";

export type Activity =
  | { kind: "idle" | "loading" }
  /** Both counts leave out the `cached` tokens, which are not read again. */
  | { kind: "reading"; read?: number; total?: number; cached?: number }
  | { kind: "writing"; tokens: number; tokensPerSecond: number };

export function activityIn(chunk: JsonObject): Activity | undefined {
  const number = (value: unknown): number => asNumber(value) ?? 0;

  if (chunk.prompt_progress) {
    const { total, cache, processed } = asObject(chunk.prompt_progress);
    const cached = number(cache);
    return { kind: "reading", read: number(processed) - cached, total: number(total) - cached, cached };
  }

  // The first token is a by-product of reading the prompt, so it tells no speed.
  const { predicted_n: written, predicted_per_second: speed } = asObject(chunk.timings);
  const tokens = number(written);
  return tokens > 1 ? { kind: "writing", tokens, tokensPerSecond: number(speed) } : undefined;
}
