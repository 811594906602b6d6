// Writes an Anthropic Messages reply, whole or as a stream, and an error.

import { asText, type JsonObject } from "../../core/json";
import type { AssistantMessage } from "../../core/messages";
import { namedEvent, piecesOf } from "../sse";
import type { ServedReply } from "../protocol";
import { callBlock, textBlock } from "./blocks";

/** A client sends thinking back only if it has a signature, and cannot check one. */
const SIGNATURE = "loopglass";

const ERROR_TYPES: Record<number, string> = {
  401: "authentication_error",
  403: "permission_error",
  404: "not_found_error",
  429: "rate_limit_error",
  529: "overloaded_error",
};

interface StreamedBlock {
  /** How the block looks before anything has streamed. */
  empty: object;
  deltas: object[];
}

/**
 * Blank text is left out, since it would be refused when it came back.
 * Text has no `citations`: the types of Anthropic's SDK give them as null, and the AI SDK refuses that.
 */
export function partsOf({ reasoning, content, calls }: AssistantMessage): JsonObject[] {
  return [
    ...(reasoning ? [{ type: "thinking", thinking: reasoning, signature: SIGNATURE }] : []),
    ...(content.trim() ? [{ ...textBlock(content) }] : []),
    ...calls.map((call) => ({ ...callBlock(call), caller: { type: "direct" } })),
  ];
}

export function writeReply(reply: ServedReply): object {
  return {
    id: reply.id,
    type: "message",
    role: "assistant",
    model: reply.model,
    content: blocksIn(reply),
    diagnostics: null,
    ...stopOf(reply),
    usage: usageOf(reply),
  };
}

export function writeStream(reply: ServedReply): string[] {
  const usage = usageOf(reply);
  const opening = { ...writeReply(reply), content: [], stop_reason: null, usage: { ...usage, output_tokens: 0 } };

  return [
    { type: "message_start", message: opening },
    ...blocksIn(reply).flatMap((block, index) => {
      const { empty, deltas } = streamed(block, reply.message);

      return [
        { type: "content_block_start", index, content_block: { ...block, ...empty } },
        ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
        { type: "content_block_stop", index },
      ];
    }),
    { type: "message_delta", delta: stopOf(reply), usage },
    { type: "message_stop" },
  ].map(namedEvent);
}

export function writeError(status: number, message: string): object {
  const type = ERROR_TYPES[status] ?? (status >= 500 ? "api_error" : "invalid_request_error");
  return { type: "error", error: { type, message } };
}

function blocksIn({ message, parts = partsOf(message) }: ServedReply): JsonObject[] {
  return parts;
}

function stopOf({ finish, truncated, message }: ServedReply): object {
  const reason = finish ?? (message.calls.length > 0 ? "tool_use" : "end_turn");
  return { stop_reason: truncated ? "max_tokens" : reason, stop_sequence: null, stop_details: null, container: null };
}

function usageOf({ usage: { input, output, cached = 0, reasoning = 0 } }: ServedReply): object {
  return {
    input_tokens: input - cached,
    cache_read_input_tokens: cached,
    cache_creation_input_tokens: 0,
    output_tokens: output,
    output_tokens_details: { thinking_tokens: reasoning },
    cache_creation: null,
    server_tool_use: null,
    service_tier: "standard",
    inference_geo: null,
    speed: null,
  };
}

/** A block of any other type comes whole. */
function streamed(block: JsonObject, { calls }: AssistantMessage): StreamedBlock {
  if (block.type === "text") return { empty: { text: "" }, deltas: deltasOf("text", "text", asText(block.text)) };

  if (block.type === "thinking") {
    const signing = { type: "signature_delta", signature: block.signature };
    const deltas = [...deltasOf("thinking", "thinking", asText(block.thinking)), signing];
    return { empty: { thinking: "", signature: "" }, deltas };
  }
  if (!("input" in block)) return { empty: {}, deltas: [] };

  // Only a stream can carry arguments that are no JSON.
  const written = calls.find(({ id }) => id === block.id)?.arguments ?? JSON.stringify(block.input);
  return { empty: { input: {} }, deltas: deltasOf("input_json", "partial_json", written) };
}

function deltasOf(kind: string, field: string, text: string): object[] {
  return piecesOf(text).map((piece) => ({ type: `${kind}_delta`, [field]: piece }));
}
