// Writes an Anthropic Messages reply, whole or as a stream, and an error.

import type { JsonObject } from "../../core/json";
import type { AssistantMessage, ToolCall } from "../../core/messages";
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
  block: JsonObject;
  /** How the block looks before anything has streamed. */
  empty: object;
  deltas: object[];
}

export function writeReply(reply: ServedReply): object {
  return {
    id: reply.id,
    type: "message",
    role: "assistant",
    model: reply.model,
    content: streamedBlocks(reply.message).map(({ block }) => block),
    ...stopOf(reply),
    usage: usageOf(reply),
  };
}

export function writeStream(reply: ServedReply): string[] {
  const usage = usageOf(reply);
  const opening = { ...writeReply(reply), content: [], stop_reason: null, usage: { ...usage, output_tokens: 0 } };

  return [
    { type: "message_start", message: opening },
    ...streamedBlocks(reply.message).flatMap(({ block, empty, deltas }, index) => [
      { type: "content_block_start", index, content_block: { ...block, ...empty } },
      ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
      { type: "content_block_stop", index },
    ]),
    { type: "message_delta", delta: stopOf(reply), usage },
    { type: "message_stop" },
  ].map(namedEvent);
}

export function writeError(status: number, message: string): object {
  const type = ERROR_TYPES[status] ?? (status >= 500 ? "api_error" : "invalid_request_error");
  return { type: "error", error: { type, message } };
}

function stopOf({ truncated, message }: ServedReply): object {
  const reason = message.calls.length > 0 ? "tool_use" : "end_turn";
  return { stop_reason: truncated ? "max_tokens" : reason, stop_sequence: null, stop_details: null };
}

function usageOf({ usage: { input, output, cached = 0, reasoning = 0 } }: ServedReply): object {
  return {
    input_tokens: input - cached,
    cache_read_input_tokens: cached,
    cache_creation_input_tokens: 0,
    output_tokens: output,
    output_tokens_details: { thinking_tokens: reasoning },
  };
}

/** Blank text is left out, since it would be refused when it came back. */
function streamedBlocks({ reasoning, content, calls }: AssistantMessage): StreamedBlock[] {
  return [
    ...(reasoning ? [streamedThinking(reasoning)] : []),
    ...(content.trim() ? [streamedText(content)] : []),
    ...calls.map(streamedCall),
  ];
}

function streamedThinking(thinking: string): StreamedBlock {
  return {
    block: { type: "thinking", thinking, signature: SIGNATURE },
    empty: { thinking: "", signature: "" },
    deltas: [
      ...piecesOf(thinking).map((piece) => ({ type: "thinking_delta", thinking: piece })),
      { type: "signature_delta", signature: SIGNATURE },
    ],
  };
}

function streamedText(text: string): StreamedBlock {
  return {
    block: textBlock(text),
    empty: { text: "" },
    deltas: piecesOf(text).map((piece) => ({ type: "text_delta", text: piece })),
  };
}

function streamedCall(call: ToolCall): StreamedBlock {
  return {
    block: callBlock(call),
    empty: { input: {} },
    deltas: piecesOf(call.arguments).map((piece) => ({ type: "input_json_delta", partial_json: piece })),
  };
}
