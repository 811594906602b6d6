// Writes messages and tools in the shape of Chat Completions.

import type { JsonObject } from "../../core/json";
import type { Message, ToolCall, ToolSpec } from "../../core/messages";

export function chatMessage(message: Message): JsonObject {
  if (message.role === "tool") return { role: "tool", tool_call_id: message.callId, content: message.content };
  if (message.role !== "assistant" || message.calls.length === 0)
    return { role: message.role, content: message.content };

  return { role: "assistant", content: message.content || null, tool_calls: message.calls.map(chatCall) };
}

export function chatCall({ id, name, arguments: written }: ToolCall): JsonObject {
  return { id, type: "function", function: { name, arguments: written } };
}

export function chatTool({ name, description, parameters }: ToolSpec): JsonObject {
  return { type: "function", function: { name, description, parameters } };
}
