// Writes a Chat Completions reply, whole or as a stream.

import { dataEvent, piecesOf } from "../sse";
import { secondsNow } from "../openai";
import type { ServedReply } from "../protocol";
import { chatCall, chatMessage } from "./messages";

export function writeReply(reply: ServedReply): object {
  const message = { ...chatMessage(reply.message), reasoning_content: reply.message.reasoning };

  return {
    ...headOf(reply, "chat.completion"),
    choices: [{ index: 0, message, finish_reason: finishOf(reply) }],
    usage: usageOf(reply),
  };
}

export function writeStream(reply: ServedReply): string[] {
  const { content, reasoning, calls } = reply.message;
  const deltas = [
    { role: "assistant", content: "", reasoning_content: reasoning },
    ...piecesOf(content).map((piece) => ({ content: piece })),
    ...calls.flatMap((call, index) => [
      { tool_calls: [{ index, ...chatCall({ ...call, arguments: "" }) }] },
      ...piecesOf(call.arguments).map((piece) => ({ tool_calls: [{ index, function: { arguments: piece } }] })),
    ]),
  ];

  const head = headOf(reply, "chat.completion.chunk");
  const chunk = (delta: object, finish: string | null = null): object => ({
    ...head,
    choices: [{ index: 0, delta, finish_reason: finish }],
  });
  const last = { ...chunk({}, finishOf(reply)), usage: usageOf(reply) };

  return [...deltas.map((delta) => chunk(delta)), last, "[DONE]"].map(dataEvent);
}

function headOf({ id, model }: ServedReply, object: string): object {
  return { id, model, created: secondsNow(), object };
}

function finishOf({ truncated, message }: ServedReply): string {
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
