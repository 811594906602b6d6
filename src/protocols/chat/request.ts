// Writes a Chat Completions request.

import { presetOf, type Connection, type PresetName } from "../../core/connection";
import { asObject, asObjects, type JsonObject } from "../../core/json";
import type { Message } from "../../core/messages";
import { messagesOf, type ModelRequest } from "../../core/request";
import { numberedIds, withIdsFrom } from "../call-ids";
import { NO_SCHEMA, NO_SCHEMA_WITH_TOOLS, openAiFormat, schemaToSend } from "../reply-schema";
import {
  isAdjusted,
  NO_SIGNATURES,
  NO_THINKING,
  opaqueFor,
  PLAIN_NAMES,
  sendableCall,
  type Adjustment,
  type Wire,
} from "../wire";
import { chatCall, chatMessage, chatTool } from "./messages";
import { alternating, withUsersJoined } from "./roles";

/** OpenAI's reasoning models refuse `stop`. The ReAct parser cuts an invented observation anyway. */
const REFUSES_STOP = /^(o\d|gpt-[5-9])/;

/** Many chat templates refuse two user messages in a row, and no server minds one. */
const JOIN_USERS: Adjustment = { name: "join-users", suits: () => true };

const ALTERNATE_ROLES: Adjustment = {
  name: "alternate-roles",
  suits: ({ model }) => /[sx]tral/i.test(model),
  cures: /roles must alternate|unexpected role|expected last role|system message must be at the beginning/i,
};

/** Mistral wants ids of nine characters, and OpenAI none of more than forty. */
const NUMBER_IDS: Adjustment = { name: "number-ids", cures: /tool.call.?id.{0,80}length|\.id': string too long/i };

/** Gemini 3 refuses a call that it did not sign, unless the call says so with its agreed words. */
const MARK_UNSIGNED: Adjustment = { name: "mark-unsigned", suits: isGemini, cures: /missing a thought_signature/i };
const UNSIGNED = { extra_content: { google: { thought_signature: "skip_thought_signature_validator" } } };

const NO_SEED: Adjustment = { name: "no-seed", suits: isGemini, cures: /["'`]seed["'`]|(parameter|field):? seed\b/i };

/** DeepSeek refuses a schema here, and Anthropic ignores one. */
const LACK_SCHEMAS: (PresetName | undefined)[] = ["deepseek", "anthropic"];

/** The fields of llama.cpp and vLLM with which a user may have constrained replies already. */
const OWN_CONSTRAINT = /^(grammar|json_schema|structured_outputs|guided_\w+)$/;

export const ADJUSTMENTS = [
  JOIN_USERS,
  PLAIN_NAMES,
  ALTERNATE_ROLES,
  NUMBER_IDS,
  MARK_UNSIGNED,
  NO_SEED,
  NO_SIGNATURES,
  NO_THINKING,
  NO_SCHEMA_WITH_TOOLS,
  { ...NO_SCHEMA, suits: (connection: Connection) => LACK_SCHEMAS.includes(presetOf(connection)) },
];

export function isGemini(connection: Connection): boolean {
  return presetOf(connection) === "gemini";
}

export function writeRequest(request: ModelRequest, wire: Wire): object {
  const isOpenAi = presetOf(wire) === "openai";
  const hasTools = request.tools.length > 0;

  return {
    model: wire.model,
    messages: arranged(messagesOf(request), wire).map((message) => wireMessage(message, wire)),
    tools: hasTools ? request.tools.map(chatTool) : undefined,
    tool_choice: hasTools ? wire.toolChoice : undefined,
    response_format: responseFormat(request, wire),
    stop: isOpenAi && REFUSES_STOP.test(wire.model) ? undefined : request.stop,
    temperature: wire.temperature,
    [isOpenAi ? "max_completion_tokens" : "max_tokens"]: wire.maxTokens,
    seed: isAdjusted(wire, NO_SEED) ? undefined : wire.seed,
    reasoning_effort: isAdjusted(wire, NO_THINKING) ? undefined : wire.reasoningEffort,
    stream_options: { include_usage: true },
    ...wire.extraBody,
    stream: true,
  };
}

function responseFormat(request: ModelRequest, wire: Wire): object | undefined {
  const schema = schemaToSend(request, wire);
  const isConstrained = Object.keys(wire.extraBody ?? {}).some((field) => OWN_CONSTRAINT.test(field));

  return schema && !isConstrained ? { type: "json_schema", json_schema: openAiFormat(schema) } : undefined;
}

function arranged(history: Message[], wire: Wire): Message[] {
  const messages = isAdjusted(wire, NUMBER_IDS) ? withIdsFrom(numberedIds(), history) : history;

  if (isAdjusted(wire, ALTERNATE_ROLES)) return alternating(messages);
  return isAdjusted(wire, JOIN_USERS) ? withUsersJoined(messages) : messages;
}

function wireMessage(message: Message, wire: Wire): object {
  if (message.role !== "assistant") return chatMessage(message);

  const opaque = opaqueFor(wire, message);
  const signatures = signaturesIn(opaque, wire);
  const toolCalls = message.calls.map((call, index) => ({
    ...chatCall(sendableCall(call, wire)),
    ...signatures[index],
  }));

  // DeepSeek refuses a tool turn without the field, even where there was no reasoning.
  const required = presetOf(wire) === "deepseek" && { reasoning_content: "" };
  return {
    ...chatMessage(message),
    ...(toolCalls.length > 0 && { tool_calls: toolCalls, ...required }),
    ...asObject(opaque.fields),
  };
}

/** Gemini signs only the first call of a reply. */
function signaturesIn({ calls }: JsonObject, wire: Wire): JsonObject[] {
  const own = asObjects(calls);
  const isSigned = own.some((each) => each.extra_content);

  return isSigned || !isAdjusted(wire, MARK_UNSIGNED) ? own : [UNSIGNED];
}
