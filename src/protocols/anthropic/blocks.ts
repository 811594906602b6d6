// The blocks that a message is made of, and the figures that come with a reply.

import { asNumber, asObject, asObjects, type Json, type JsonObject } from "../../core/json";
import type { ToolCall } from "../../core/messages";
import type { Usage } from "../../core/model";
import { argumentsOf } from "../../core/tool";
import { joinedText, paragraphs } from "../conversation";

export function blocksOf(content: Json | undefined): JsonObject[] {
  return typeof content === "string" ? [textBlock(content)] : asObjects(content);
}

export function textBlock(text: string): JsonObject {
  return { type: "text", text };
}

/** The input must be an object, so broken arguments go as an empty one. The journal keeps them as they were. */
export function callBlock(call: ToolCall): JsonObject {
  const args = argumentsOf(call);
  return { type: "tool_use", id: call.id, name: call.name, input: args.ok ? args.value : {} };
}

export function reasoningIn(blocks: JsonObject[]): string {
  return paragraphs(blocks.filter(({ type }) => type === "thinking").map(({ thinking }) => joinedText(thinking)));
}

export function isThinking({ type }: JsonObject): boolean {
  return type === "thinking" || type === "redacted_thinking";
}

/** `input_tokens` leaves out both what was read from the cache and what was written to it. */
export function anthropicUsage(value: unknown): Usage | undefined {
  const given = asObject(value);
  const uncached = asNumber(given.input_tokens);
  if (uncached === undefined) return undefined;

  const cached = asNumber(given.cache_read_input_tokens);
  return {
    input: uncached + (cached ?? 0) + (asNumber(given.cache_creation_input_tokens) ?? 0),
    output: asNumber(given.output_tokens) ?? 0,
    cached,
    reasoning: asNumber(asObject(given.output_tokens_details).thinking_tokens),
    estimated: false,
  };
}
