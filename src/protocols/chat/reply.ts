// Writes a Chat Completions reply, whole or as a stream.

import { asObject, asObjects, asText, type JsonObject } from "../../core/json";
import type { AssistantMessage } from "../../core/messages";
import { dataEvent, piecesOf } from "../sse";
import { secondsNow } from "../openai";
import type { ServedReply } from "../protocol";
import { chatMessage } from "./messages";

/** Here a reply is one part, its message. */
export function partsOf(message: AssistantMessage): JsonObject[] {
  return [{ ...chatMessage(message), ...(message.reasoning && { reasoning_content: message.reasoning }) }];
}

export function writeReply(reply: ServedReply): object {
  const message = { refusal: null, ...messageOf(reply) };

  return {
    id: reply.id,
    model: reply.model,
    created: secondsNow(),
    object: "chat.completion",
    choices: [{ index: 0, message, logprobs: null, finish_reason: finishOf(reply) }],
    usage: usageOf(reply),
  };
}

export function writeStream(reply: ServedReply): string[] {
  const { content, tool_calls: calls, ...opening } = messageOf(reply);
  const deltas = [
    { ...opening, content: "" },
    ...piecesOf(asText(content)).map((piece) => ({ content: piece })),
    ...asObjects(calls).flatMap(callDeltas),
  ];

  const { id, model } = reply;
  const created = secondsNow();
  const chunk = (delta: object, finish: string | null = null, usage?: object): string =>
    dataEvent({
      id,
      model,
      created,
      object: "chat.completion.chunk",
      choices: [{ index: 0, delta, logprobs: null, finish_reason: finish }],
      usage,
    });

  return [...deltas.map((delta) => chunk(delta)), chunk({}, finishOf(reply), usageOf(reply)), dataEvent("[DONE]")];
}

function messageOf({ message, parts = partsOf(message) }: ServedReply): JsonObject {
  return parts[0] ?? {};
}

function callDeltas(call: JsonObject, index: number): object[] {
  if (!call.function) return [{ tool_calls: [{ index, ...call }] }];

  const { name, arguments: written } = asObject(call.function);
  return [
    { tool_calls: [{ index, ...call, function: { name, arguments: "" } }] },
    ...piecesOf(asText(written)).map((piece) => ({ tool_calls: [{ index, function: { arguments: piece } }] })),
  ];
}

function finishOf({ finish, truncated, message }: ServedReply): string {
  if (finish) return finish;
  if (truncated) return "length";
  return message.calls.length > 0 ? "tool_calls" : "stop";
}

function usageOf({ usage: { input, output, cached = 0, reasoning = 0 } }: ServedReply): object {
  return {
    prompt_tokens: input,
    completion_tokens: output,
    total_tokens: input + output,
    prompt_tokens_details: { cached_tokens: cached },
    completion_tokens_details: { reasoning_tokens: reasoning },
  };
}
