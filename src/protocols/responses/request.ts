// Writes a Responses request: the whole history, or only what the server does not yet have.

import { chains } from "../../core/connection";
import { asObjects, type JsonObject } from "../../core/json";
import type { AssistantMessage, Message } from "../../core/messages";
import { messageOf, messagesOf, type ModelRequest } from "../../core/request";
import { NO_SCHEMA, NO_SCHEMA_WITH_TOOLS, openAiFormat, schemaToSend } from "../reply-schema";
import {
  instructionsIn,
  isAdjusted,
  NO_SIGNATURES,
  opaqueFor,
  PLAIN_NAMES,
  sendableCall,
  type Adjustment,
  type Wire,
} from "../wire";

/** OpenAI refuses a reasoning item's id without the ids of the items that followed it. */
const ALL_IDS_OR_NONE: Adjustment = { name: "all-ids-or-none", suits: () => true };

/** OpenAI gives summaries only to an organisation that it has verified. */
const NO_SUMMARY: Adjustment = { name: "no-summary", cures: /reasoning[ .]summar/i };

export const ADJUSTMENTS = [ALL_IDS_OR_NONE, PLAIN_NAMES, NO_SUMMARY, NO_SIGNATURES, NO_SCHEMA_WITH_TOOLS, NO_SCHEMA];

export function writeRequest(request: ModelRequest, wire: Wire): object {
  const { continues, reasoningEffort: effort } = wire;
  const all = messagesOf(request);
  const sent = continues ? request.sources.filter(({ key }) => continues.sources.includes(key)).map(messageOf) : all;
  const hasTools = request.tools.length > 0;
  const schema = schemaToSend(request, wire);

  return {
    model: wire.model,
    instructions: instructionsIn(all) || undefined,
    previous_response_id: continues?.responseId,
    input: sent.flatMap((message) => itemsOf(message, wire)),
    tools: hasTools ? request.tools.map((tool) => ({ type: "function", ...tool, strict: false })) : undefined,
    tool_choice: hasTools ? wire.toolChoice : undefined,
    text: schema && { format: { type: "json_schema", ...openAiFormat(schema) } },
    temperature: wire.temperature,
    max_output_tokens: wire.maxTokens,
    reasoning: effort ? { effort, summary: isAdjusted(wire, NO_SUMMARY) ? undefined : "auto" } : undefined,
    store: chains(wire),
    ...wire.extraBody,
    stream: true,
  };
}

function itemsOf(message: Message, wire: Wire): object[] {
  switch (message.role) {
    case "system":
      return [];
    case "user":
      return [{ role: "user", content: message.content }];
    case "tool":
      return [{ type: "function_call_output", call_id: message.callId, output: message.content }];
    case "assistant":
      return replyItems(message, wire);
  }
}

function replyItems(message: AssistantMessage, wire: Wire): object[] {
  const opaque = opaqueFor(wire, message);
  const reasoning = asObjects(opaque.reasoning);
  const spoken = spokenItems(message, opaque, wire);
  if (!isAdjusted(wire, ALL_IDS_OR_NONE)) return [...reasoning, ...spoken];

  // The reply may have been edited since its ids were kept.
  const followers = asObjects(opaque.followers);
  const hasAllIds = followers.length > 0 && typesOf(followers) === typesOf(spoken);

  return hasAllIds
    ? [...reasoning, ...spoken.map((item, index) => ({ ...item, id: followers[index]?.id, status: "completed" }))]
    : [...reasoning.map(({ id, ...item }) => item), ...spoken];
}

function spokenItems({ content, calls }: AssistantMessage, { phase }: JsonObject, wire: Wire): JsonObject[] {
  const text = { type: "message", role: "assistant", content: [{ type: "output_text", text: content }] };

  return [
    ...(content ? [{ ...text, ...(phase && { phase }) }] : []),
    ...calls
      .map((call) => sendableCall(call, wire))
      .map(({ id, ...call }) => ({ type: "function_call", call_id: id, ...call })),
  ];
}

function typesOf(items: JsonObject[]): string {
  return items.map(({ type }) => type).join();
}
