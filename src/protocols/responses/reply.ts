// Writes a Responses reply, whole or as a stream.

import { asObjects, asText, type JsonObject } from "../../core/json";
import type { AssistantMessage } from "../../core/messages";
import { namedEvent, piecesOf } from "../sse";
import { secondsNow } from "../openai";
import type { ServedReply } from "../protocol";

type StreamEvent = { type: string } & Record<string, unknown>;

interface StreamedItem {
  /** How the item looks before anything has streamed. */
  empty: object;
  middle: StreamEvent[];
}

/** A real server repeats the request's settings, and the SDKs' types require them. These are its defaults. */
const SETTINGS = {
  instructions: null,
  metadata: {},
  parallel_tool_calls: true,
  temperature: 1,
  tool_choice: "auto",
  tools: [],
  top_p: 1,
};

export function partsOf({ reasoning, content, calls }: AssistantMessage, id: string): JsonObject[] {
  const summary = [{ type: "summary_text", text: reasoning ?? "" }];
  const text = { type: "output_text", text: content, annotations: [], logprobs: [] };
  const status = "completed";

  return [
    ...(reasoning ? [{ id: `rs_${id}`, type: "reasoning", summary }] : []),
    ...(content ? [{ id: `msg_${id}`, type: "message", role: "assistant", status, content: [text] }] : []),
    ...calls.map(({ id: callId, ...call }, index) => ({
      id: `fc_${id}_${index + 1}`,
      type: "function_call",
      status,
      call_id: callId,
      ...call,
    })),
  ];
}

export function writeReply(reply: ServedReply): object {
  const { input, output, cached = 0, reasoning = 0 } = reply.usage;

  return {
    id: reply.id,
    model: reply.model,
    status: statusOf(reply),
    object: "response",
    created_at: secondsNow(),
    output: itemsOf(reply),
    error: null,
    incomplete_details: reply.truncated ? { reason: "max_output_tokens" } : null,
    ...SETTINGS,
    usage: {
      input_tokens: input,
      output_tokens: output,
      total_tokens: input + output,
      input_tokens_details: { cached_tokens: cached, cache_write_tokens: 0 },
      output_tokens_details: { reasoning_tokens: reasoning },
    },
  };
}

export function writeStream(reply: ServedReply): string[] {
  const whole = writeReply(reply);
  const begun = { ...whole, status: "in_progress", output: [], usage: null };
  const events = [
    { type: "response.created", response: begun },
    { type: "response.in_progress", response: begun },
    ...itemsOf(reply).flatMap(itemEvents),
    { type: `response.${statusOf(reply)}`, response: whole },
  ];

  return events.map((event, index) => namedEvent(Object.assign(event, { sequence_number: index })));
}

function itemsOf({ id, message, parts = partsOf(message, id) }: ServedReply): JsonObject[] {
  return parts;
}

function statusOf({ truncated }: ServedReply): string {
  return truncated ? "incomplete" : "completed";
}

function itemEvents(item: JsonObject, index: number): StreamEvent[] {
  const { empty, middle } = streamed(item);

  const events = [
    { type: "response.output_item.added", item: { ...item, ...empty, status: "in_progress" } },
    ...withFields(middle, { item_id: item.id }),
    { type: "response.output_item.done", item },
  ];
  return withFields(events, { output_index: index });
}

/** An item of any other type comes whole. */
function streamed(item: JsonObject): StreamedItem {
  switch (item.type) {
    case "reasoning":
      return { empty: { summary: [] }, middle: asObjects(item.summary).flatMap(summaryEvents) };
    case "message":
      return { empty: { content: [] }, middle: asObjects(item.content).flatMap(contentEvents) };
    case "function_call":
      return { empty: { arguments: "" }, middle: callEvents(item) };
    default:
      return { empty: {}, middle: [] };
  }
}

function summaryEvents(part: JsonObject, index: number): StreamEvent[] {
  const events = partEvents(part, "reasoning_summary_part", textEvents(part, "reasoning_summary_text"));
  return withFields(events, { summary_index: index });
}

function contentEvents(part: JsonObject, index: number): StreamEvent[] {
  const text = withFields(textEvents(part, "output_text"), { logprobs: [] });
  return withFields(partEvents(part, "content_part", text), { content_index: index });
}

function partEvents(part: JsonObject, name: string, middle: StreamEvent[]): StreamEvent[] {
  const empty = "text" in part ? { ...part, text: "" } : part;
  return [{ type: `response.${name}.added`, part: empty }, ...middle, { type: `response.${name}.done`, part }];
}

/** A refusal has no text. */
function textEvents({ text }: JsonObject, name: string): StreamEvent[] {
  if (typeof text !== "string") return [];

  const deltas = piecesOf(text).map((delta) => ({ type: `response.${name}.delta`, delta }));
  return [...deltas, { type: `response.${name}.done`, text }];
}

function callEvents({ name, arguments: written }: JsonObject): StreamEvent[] {
  return [
    ...piecesOf(asText(written)).map((delta) => ({ type: "response.function_call_arguments.delta", delta })),
    { type: "response.function_call_arguments.done", name, arguments: written },
  ];
}

/** In place, since copying each event for each of its fields took a tenth of a mock's time. */
function withFields(events: StreamEvent[], fields: object): StreamEvent[] {
  for (const event of events) Object.assign(event, fields);
  return events;
}
