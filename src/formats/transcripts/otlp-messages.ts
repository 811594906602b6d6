// Reads a span's messages and tools under each of the three conventions in use: GenAI, its older form, and OpenInference.

import { asObjects, asText, asWritten, parseJson, type Json, type JsonObject } from "../../core/json";
import type { ToolSpec } from "../../core/messages";
import { chatEntries } from "../../protocols/chat/conversation";
import { toolsOf, type Entry } from "../../protocols/conversation";
import { listAt } from "./otlp-spans";

function decoded(value: Json | undefined): Json | undefined {
  const parsed = typeof value === "string" ? parseJson(value) : undefined;
  return parsed?.ok ? parsed.value : value;
}

export function messagesIn(attributes: JsonObject, side: "input" | "output"): Entry[] {
  const system = side === "input" ? attributes["gen_ai.system_instructions"] : undefined;
  const role = side === "input" ? "user" : "assistant";

  return [
    ...(system ? fromParts({ role: "system", parts: decoded(system) ?? null, content: system }) : []),
    ...asObjects(decoded(attributes[`gen_ai.${side}.messages`])).flatMap(fromParts),
    ...listAt(attributes, side === "input" ? "gen_ai.prompt" : "gen_ai.completion").map((each) => ({
      role: each.role ?? role,
      content: each.content ?? null,
      tool_call_id: each.tool_call_id ?? null,
      tool_calls: listAt(each, "tool_calls"),
    })),
    ...listAt(attributes, `llm.${side}_messages`).map((each) => fromOpenInference(each, role)),
  ].flatMap(chatEntries);
}

function fromParts(message: JsonObject): JsonObject[] {
  const parts = asObjects(message.parts);
  if (parts.length === 0) return [message];

  const ofType = (type: string): JsonObject[] => parts.filter((part) => part.type === type);
  const spoken = parts.filter(({ type }) => !/^(tool_call|reasoning)/.test(asText(type)));
  const results = ofType("tool_call_response").map(({ id = null, response, result }) => ({
    role: "tool",
    tool_call_id: id,
    content: asWritten(response ?? result),
  }));
  if (results.length === parts.length) return results;

  const content = spoken.map((part) => asText(part.content) || asWritten(part)).join("\n");
  const reasoning = ofType("reasoning")
    .map((part) => asText(part.content))
    .join("\n");
  const { role = null, finish_reason = null } = message;

  return [...results, { role, content, reasoning, finish_reason, tool_calls: ofType("tool_call") }];
}

function fromOpenInference(fields: JsonObject, role: string): JsonObject {
  const parts = listAt(fields, "message.contents").map(
    (part) => asText(part["message_content.text"]) || asWritten(part),
  );

  return {
    role: fields["message.role"] ?? role,
    content: fields["message.content"] ?? parts.join("\n"),
    tool_call_id: fields["message.tool_call_id"] ?? null,
    tool_calls: listAt(fields, "message.tool_calls").map((call) => ({
      id: call["tool_call.id"] ?? null,
      name: call["tool_call.function.name"] ?? null,
      arguments: call["tool_call.function.arguments"] ?? null,
    })),
  };
}

export function toolsIn(attributes: JsonObject): ToolSpec[] {
  return toolsOf([
    ...asObjects(decoded(attributes["gen_ai.tool.definitions"])),
    ...listAt(attributes, "llm.tools").map((each) => decoded(each["tool.json_schema"])),
    ...listAt(attributes, "llm.request.functions").map((each) => ({ ...each, parameters: decoded(each.parameters) })),
  ]);
}
