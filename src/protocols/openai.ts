// What OpenAI's two protocols have in common: keys, errors and token counts.

import { asNumber, asObject } from "../core/json";
import type { Usage } from "../core/model";
import { usageOf } from "./conversation";
import type { ClientSide } from "./protocol";

export const OPENAI_ACCESS: Pick<ClientSide, "keyVariable" | "headers" | "modelsPath"> = {
  keyVariable: "OPENAI_API_KEY",
  headers: (key) => ({ ...(key && { Authorization: `Bearer ${key}` }) }),
  modelsPath: "/models",
};

export function openAiError(status: number, message: string): object {
  return { error: { message, type: status >= 500 ? "server_error" : "invalid_request_error" } };
}

/** Servers mix up the two protocols' names, so both are read. */
export function openAiUsage(value: unknown): Usage | undefined {
  const given = asObject(value);
  const usage = usageOf(given.prompt_tokens ?? given.input_tokens, given.completion_tokens ?? given.output_tokens);
  if (!usage) return undefined;

  const cached = asNumber(asObject(given.prompt_tokens_details ?? given.input_tokens_details).cached_tokens);
  const reasoning = asNumber(asObject(given.completion_tokens_details ?? given.output_tokens_details).reasoning_tokens);

  // xAI and some gateways leave reasoning out of the output, which only their total shows.
  const withReasoning = usage.output + (reasoning ?? 0);
  const output = given.total_tokens === usage.input + withReasoning ? withReasoning : usage.output;

  return { ...usage, output, cached, reasoning };
}

export function secondsNow(): number {
  return Math.floor(Date.now() / 1000);
}
