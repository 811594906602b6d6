// A reply as each OpenAI API sends it, whole and as a stream.

import type { AssistantMessage } from "../../core/messages";
import { chatCall, chatMessage } from "../../core/openai-chat";

export interface MockReply {
  id: string;
  model: string;
  message: AssistantMessage;
  truncated: boolean;
  tokens: { input: number; output: number };
}

export interface Encoded {
  whole: object;
  events: object[];
}

const pieces = (text: string): string[] => text.match(/[^]{1,16}/gu) ?? [];

export function asChat({ id, model, message, truncated, tokens }: MockReply): Encoded {
  const head = { id, model, created: Math.floor(Date.now() / 1000) };
  const finish = truncated ? "length" : message.calls.length > 0 ? "tool_calls" : "stop";
  const usage = {
    prompt_tokens: tokens.input,
    completion_tokens: tokens.output,
    total_tokens: tokens.input + tokens.output,
  };
  const reasoning = message.reasoning && { reasoning_content: message.reasoning };

  const deltas = [
    { role: "assistant", content: "", ...reasoning },
    ...pieces(message.content).map((content) => ({ content })),
    ...message.calls.flatMap((call, index) => [
      { tool_calls: [{ index, ...chatCall({ ...call, arguments: "" }) }] },
      ...pieces(call.arguments).map((piece) => ({ tool_calls: [{ index, function: { arguments: piece } }] })),
    ]),
  ];
  const chunk = (delta: object, reason: string | null = null): object => ({
    ...head,
    object: "chat.completion.chunk",
    choices: [{ index: 0, delta, finish_reason: reason }],
  });

  const choices = [{ index: 0, message: { ...chatMessage(message), ...reasoning }, finish_reason: finish }];
  return {
    whole: { ...head, object: "chat.completion", choices, usage },
    events: [...deltas.map((delta) => chunk(delta)), { ...chunk({}, finish), usage }],
  };
}

export function asResponse({ id, model, message, truncated, tokens }: MockReply): Encoded {
  const items = [
    ...(message.content ? [textItem(`msg_${id}`, message.content)] : []),
    ...message.calls.map((call) => callItem(call)),
  ];

  const status = truncated ? "incomplete" : "completed";
  const whole = {
    id,
    model,
    status,
    object: "response",
    created_at: Math.floor(Date.now() / 1000),
    output: items.map(({ item }) => item),
    incomplete_details: truncated ? { reason: "max_output_tokens" } : null,
    usage: { input_tokens: tokens.input, output_tokens: tokens.output, total_tokens: tokens.input + tokens.output },
  };

  const events = [
    { type: "response.created", response: { ...whole, status: "in_progress", output: [], usage: null } },
    ...items.flatMap(({ item, empty, middle }, index) =>
      [
        { type: "response.output_item.added", item: { ...item, ...empty, status: "in_progress" } },
        ...middle.map((event) => ({ ...event, item_id: item.id })),
        { type: "response.output_item.done", item },
      ].map((event) => ({ ...event, output_index: index })),
    ),
    { type: `response.${status}`, response: whole },
  ];

  return { whole, events: events.map((event, index) => ({ ...event, sequence_number: index })) };
}

interface StreamedItem {
  item: { id: string } & Record<string, unknown>;
  /** How the item looks before anything has streamed. */
  empty: object;
  middle: object[];
}

function textItem(id: string, text: string): StreamedItem {
  const part = { type: "output_text", text, annotations: [] };
  const middle = [
    { type: "response.content_part.added", part: { ...part, text: "" } },
    ...pieces(text).map((delta) => ({ type: "response.output_text.delta", delta })),
    { type: "response.output_text.done", text },
    { type: "response.content_part.done", part },
  ];

  return {
    item: { id, type: "message", role: "assistant", status: "completed", content: [part] },
    empty: { content: [] },
    middle: middle.map((event) => ({ ...event, content_index: 0 })),
  };
}

function callItem({ id, ...call }: AssistantMessage["calls"][number]): StreamedItem {
  return {
    item: { id: `fc_${id}`, type: "function_call", status: "completed", call_id: id, ...call },
    empty: { arguments: "" },
    middle: [
      ...pieces(call.arguments).map((delta) => ({ type: "response.function_call_arguments.delta", delta })),
      { type: "response.function_call_arguments.done", ...call },
    ],
  };
}
