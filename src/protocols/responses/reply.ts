// Writes a Responses reply, whole or as a stream.

import type { ToolCall } from "../../core/messages";
import { namedEvent, piecesOf } from "../sse";
import { secondsNow } from "../openai";
import type { ServedReply } from "../protocol";

interface StreamedItem {
  item: { id: string } & Record<string, unknown>;
  /** How the item looks before anything has streamed. */
  empty: object;
  middle: ({ type: string } & Record<string, unknown>)[];
}

export function writeReply(reply: ServedReply): object {
  const { input, output, cached = 0, reasoning = 0 } = reply.usage;

  return {
    id: reply.id,
    model: reply.model,
    status: statusOf(reply),
    object: "response",
    created_at: secondsNow(),
    output: itemsOf(reply).map(({ item }) => item),
    incomplete_details: reply.truncated ? { reason: "max_output_tokens" } : null,
    usage: {
      input_tokens: input,
      output_tokens: output,
      total_tokens: input + output,
      input_tokens_details: { cached_tokens: cached },
      output_tokens_details: { reasoning_tokens: reasoning },
    },
  };
}

export function writeStream(reply: ServedReply): string[] {
  const whole = writeReply(reply);
  const events = [
    { type: "response.created", response: { ...whole, status: "in_progress", output: [], usage: null } },
    ...itemsOf(reply).flatMap(({ item, empty, middle }, index) =>
      [
        { type: "response.output_item.added", item: { ...item, ...empty, status: "in_progress" } },
        ...middle.map((event) => ({ ...event, item_id: item.id })),
        { type: "response.output_item.done", item },
      ].map((event) => ({ ...event, output_index: index })),
    ),
    { type: `response.${statusOf(reply)}`, response: whole },
  ];

  return events.map((event, index) => ({ ...event, sequence_number: index })).map(namedEvent);
}

function statusOf({ truncated }: ServedReply): string {
  return truncated ? "incomplete" : "completed";
}

function itemsOf({ id, message: { reasoning, content, calls } }: ServedReply): StreamedItem[] {
  return [
    ...(reasoning ? [reasoningItem(`rs_${id}`, reasoning)] : []),
    ...(content ? [textItem(`msg_${id}`, content)] : []),
    ...calls.map(callItem),
  ];
}

function reasoningItem(id: string, text: string): StreamedItem {
  const part = { type: "summary_text", text };
  const middle = partEvents(part, "reasoning_summary_part", "reasoning_summary_text");

  return {
    item: { id, type: "reasoning", summary: [part] },
    empty: { summary: [] },
    middle: middle.map((event) => ({ ...event, summary_index: 0 })),
  };
}

function textItem(id: string, text: string): StreamedItem {
  const part = { type: "output_text", text, annotations: [] };

  return {
    item: { id, type: "message", role: "assistant", status: "completed", content: [part] },
    empty: { content: [] },
    middle: partEvents(part, "content_part", "output_text").map((event) => ({ ...event, content_index: 0 })),
  };
}

function partEvents(part: { text: string }, partName: string, textName: string): StreamedItem["middle"] {
  return [
    { type: `response.${partName}.added`, part: { ...part, text: "" } },
    ...piecesOf(part.text).map((delta) => ({ type: `response.${textName}.delta`, delta })),
    { type: `response.${textName}.done`, text: part.text },
    { type: `response.${partName}.done`, part },
  ];
}

function callItem({ id, ...call }: ToolCall): StreamedItem {
  return {
    item: { id: `fc_${id}`, type: "function_call", status: "completed", call_id: id, ...call },
    empty: { arguments: "" },
    middle: [
      ...piecesOf(call.arguments).map((delta) => ({ type: "response.function_call_arguments.delta", delta })),
      { type: "response.function_call_arguments.done", ...call },
    ],
  };
}
