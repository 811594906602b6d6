// What the two APIs have in common.

import type { Connection } from "../../core/connection";
import { asNumber, asObject, type JsonObject } from "../../core/json";
import type { AssistantMessage, ToolCall } from "../../core/messages";
import type { Usage } from "../../core/model";
import { argumentsOf } from "../../core/tool";

/** With its request, enough to rebuild the body that was sent. */
export interface Wire extends Connection {
  /** `sources` are the keys of those that the server did not yet have. */
  continues?: { responseId: string; sources: string[] };
}

/** Builds a reply from a stream's events. */
export interface Accumulator {
  add(event: JsonObject): void;
  message(): AssistantMessage;
  /** Set by the event that says that the reply is whole. */
  ending?: "complete" | "truncated" | "filtered";
  usage?: Usage;
  responseId?: string;
}

export function authorOf({ baseUrl, api, model }: Connection): string {
  return `${api} ${baseUrl} ${model}`;
}

/** Signatures and reasoning go back only to the server and model that made them. */
export function opaqueFor(connection: Connection, { opaque }: AssistantMessage): JsonObject {
  return opaque?.author === authorOf(connection) ? opaque : {};
}

/** llama.cpp answers 500 to a history with broken arguments. The journal keeps them as they were. */
export function sendableArguments(call: ToolCall): string {
  return call.arguments.trim() && argumentsOf(call).ok ? call.arguments : "{}";
}

export function usageOf(value: unknown): Usage | undefined {
  const usage = asObject(value);
  const input = asNumber(usage.prompt_tokens ?? usage.input_tokens);
  if (input === undefined) return undefined;

  return {
    input,
    output: asNumber(usage.completion_tokens ?? usage.output_tokens) ?? 0,
    cached: asNumber(asObject(usage.prompt_tokens_details ?? usage.input_tokens_details).cached_tokens),
    reasoning: asNumber(asObject(usage.completion_tokens_details ?? usage.output_tokens_details).reasoning_tokens),
    estimated: false,
  };
}
