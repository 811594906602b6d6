// The attributes of a model call's span: what was asked, what came back, and what it cost.

import { asNumber, asText, type JsonObject } from "../../core/json";
import type { Message, ToolCall } from "../../core/messages";
import type { Usage } from "../../core/model";
import { messagesOf, type ModelRequest } from "../../core/request";
import { argumentsOf } from "../../core/tool";
import { replyOf, type TurnView } from "../../views/turns";
import type { Attributes } from "./otlp-attributes";
import { serverAttributes } from "./otlp-server";

/** Every request repeats the history, so a long run's spans keep only the latest of it. */
const MESSAGES_A_SPAN = 64;

export function chatAttributes(turn: TurnView, request: ModelRequest): Attributes {
  const reply = replyOf(turn);
  const wire = turn.ending?.wire ?? {};
  const tools = request.tools.map((tool) => ({ type: "function", ...tool }));

  return {
    "gen_ai.operation.name": "chat",
    ...serverAttributes(turn),
    "gen_ai.request.model": asText(wire.model) || (reply?.model ?? reply?.origin ?? "unknown"),
    ...samplingAttributes(wire),
    ...(reply && !reply.usage.estimated && usageAttributes(reply.usage)),
    "gen_ai.tool.definitions": tools.length > 0 ? JSON.stringify(tools) : undefined,
    "gen_ai.input.messages": JSON.stringify(messagesOf(request).slice(-MESSAGES_A_SPAN).map(partsOf)),
    ...outputAttributes(turn),
  };
}

function samplingAttributes({ temperature, maxTokens, seed, reasoningEffort }: JsonObject): Attributes {
  return {
    "gen_ai.request.temperature": typeof temperature === "number" ? { double: temperature } : undefined,
    "gen_ai.request.max_tokens": asNumber(maxTokens),
    "gen_ai.request.seed": asNumber(seed),
    "gen_ai.request.reasoning.level": asText(reasoningEffort) || undefined,
  };
}

function usageAttributes({ input, output, cached, reasoning }: Usage): Attributes {
  return {
    "gen_ai.usage.input_tokens": input,
    "gen_ai.usage.output_tokens": output,
    "gen_ai.usage.cache_read.input_tokens": cached || undefined,
    "gen_ai.usage.reasoning.output_tokens": reasoning || undefined,
  };
}

function outputAttributes({ ending }: TurnView): Attributes {
  if (!ending) return {};
  if (ending.type === "model.failed") return { "gen_ai.response.finish_reasons": ["error"] };

  const { message, truncated } = ending;
  const finish = truncated ? "length" : message.calls.length > 0 ? "tool_call" : "stop";

  return {
    "gen_ai.response.finish_reasons": [finish],
    // Readers of the earlier conventions require the reason here too.
    "gen_ai.output.messages": JSON.stringify([{ ...partsOf(message), finish_reason: finish }]),
  };
}

function partsOf(message: Message): object {
  const { role, content } = message;
  if (role === "tool") return { role, parts: [{ type: "tool_call_response", id: message.callId, response: content }] };

  const { reasoning, calls = [] } = role === "assistant" ? message : {};
  const parts = [
    ...(reasoning ? [{ type: "reasoning", content: reasoning }] : []),
    ...(content ? [{ type: "text", content }] : []),
    ...calls.map(callPart),
  ];

  return { role, parts };
}

function callPart(call: ToolCall): object {
  const args = argumentsOf(call);
  return { type: "tool_call", id: call.id, name: call.name, arguments: args.ok ? args.value : call.arguments };
}
