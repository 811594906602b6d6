// The body of a Chat Completions request.

import { presetOf } from "../../core/connection";
import { asObject, asObjects } from "../../core/json";
import type { Message } from "../../core/messages";
import { chatCall, chatMessage, chatTool } from "../../core/openai-chat";
import { messagesOf, type ModelRequest } from "../../core/request";
import { opaqueFor, sendableArguments, type Wire } from "./wire";

/** OpenAI's reasoning models refuse `stop`. The ReAct parser cuts an invented observation anyway. */
const REFUSES_STOP = /^(o\d|gpt-[5-9])/;

export function chatBody(request: ModelRequest, wire: Wire): object {
  const isOpenAi = presetOf(wire) === "openai";
  const hasTools = request.tools.length > 0;

  return {
    model: wire.model,
    messages: messagesOf(request).map((message) => wireMessage(message, wire)),
    tools: hasTools ? request.tools.map(chatTool) : undefined,
    tool_choice: hasTools ? wire.toolChoice : undefined,
    stop: isOpenAi && REFUSES_STOP.test(wire.model) ? undefined : request.stop,
    temperature: wire.temperature,
    [isOpenAi ? "max_completion_tokens" : "max_tokens"]: wire.maxTokens,
    seed: wire.seed,
    reasoning_effort: wire.reasoningEffort,
    stream_options: { include_usage: true },
    ...wire.extraBody,
    stream: true,
  };
}

function wireMessage(message: Message, wire: Wire): object {
  if (message.role !== "assistant") return chatMessage(message);

  const { fields, calls } = opaqueFor(wire, message);
  const toolCalls = message.calls.map((call, index) => ({
    ...chatCall({ ...call, arguments: sendableArguments(call) }),
    ...asObjects(calls)[index],
  }));

  // DeepSeek refuses a tool turn without the field, even where there was no reasoning.
  const required = presetOf(wire) === "deepseek" && { reasoning_content: "" };
  return {
    ...chatMessage(message),
    ...(toolCalls.length > 0 && { tool_calls: toolCalls, ...required }),
    ...asObject(fields),
  };
}
