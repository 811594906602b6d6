// Reads Anthropic Messages: a request, a response, or a list of messages.

import { asObjects, asText, isObject, type Json, type JsonObject } from "../../core/json";
import type { ToolCall } from "../../core/messages";
import { bodiesIn, callOf, entriesOfAll, extra, textOf, toolsOf, type Conversation, type Entry } from "../conversation";
import { endingFor } from "../finish";
import { messagesAt, restOfBody, restOfMessage, speaksElsewhere, unreadMessage, withoutToolParts } from "../unread";
import { anthropicUsage, blocksOf, isThinking, reasoningIn } from "./blocks";

const KNOWN_FIELDS = "role content usage model stop_reason type id";

const isCall = ({ type }: JsonObject): boolean =>
  type === "tool_use" || type === "server_tool_use" || type === "mcp_tool_use";
const isResult = ({ type }: JsonObject): boolean => asText(type).endsWith("tool_result");
const isRedacted = ({ type }: JsonObject): boolean => type === "redacted_thinking";

/** Anything else is said aloud, and other protocols have it too. */
function isOwnBlock(block: JsonObject): boolean {
  return isCall(block) || isResult(block) || isThinking(block);
}

export function anthropicBodiesIn(values: Json[]): JsonObject[] | undefined {
  const bodies = bodiesIn(values, "messages", (value) => "messages" in value);
  return bodies.some(isOwnBody) ? bodies : undefined;
}

function isOwnBody({ messages, system, tools }: JsonObject): boolean {
  const isOwn = (message: JsonObject): boolean =>
    "stop_reason" in message || asObjects(message.content).some(isOwnBlock);
  const hasOwnField = system !== undefined || asObjects(tools).some((tool) => "input_schema" in tool);

  // Chat servers borrow some of these fields, but only Chat has these.
  const isChat = asObjects(messages).some((each) => each.tool_calls || each.function_call || each.role === "tool");

  return Array.isArray(messages) && !isChat && (hasOwnField || asObjects(messages).some(isOwn));
}

export function readAnthropic(body: JsonObject): Conversation {
  if (!body.messages && body.role) return { entries: entriesOf(body) };

  return {
    tools: toolsOf(body.tools),
    entries: [
      ...(body.system ? [{ kind: "system", text: textOf(body.system) } as const] : []),
      ...restOfBody(body, "system messages tools"),
      ...entriesOfAll(messagesAt(body.messages), entriesOf),
    ],
  };
}

function entriesOf(message: JsonObject): Entry[] {
  const plain = plainEntry(message);
  if (plain) return [plain];

  const { role, content, usage, model } = message;
  if (speaksElsewhere(message, KNOWN_FIELDS)) return [unreadMessage(message)];

  const blocks = blocksOf(isObject(content) ? [content] : content);
  const { said, strays } = withoutToolParts(blocks.filter((block) => !isOwnBlock(block)));
  const spoken = asObjects(said);

  const others = [
    ...blocks.filter(isRedacted).map((block) => extra("redacted_thinking", block)),
    ...strays,
    ...restOfMessage(message, KNOWN_FIELDS),
  ];
  const results = blocks.filter(isResult).map(resultIn);

  if (role === "user")
    return [...results, ...(spoken.length > 0 ? [{ kind: "user", text: textOf(spoken) } as const] : []), ...others];
  if (role === "system") return [{ kind: "system", text: textOf(content) }, ...others];
  if (role !== "assistant") return [unreadMessage(message)];

  const reply: Entry = {
    kind: "reply",
    text: textOf(spoken),
    calls: blocks.filter(isCall).map(callIn),
    reasoning: reasoningIn(blocks),
    truncated: endingFor(asText(message.stop_reason))?.kind === "truncated",
    usage: anthropicUsage(usage),
    model: asText(model),
  };

  return [reply, ...results, ...others];
}

/** Most messages of an agent's history are one block and no more, and need none of the search for other forms. */
function plainEntry(message: JsonObject): Entry | undefined {
  for (const name in message) if (name !== "role" && name !== "content") return undefined;

  const { role, content } = message;
  const blocks = blocksOf(content);
  const [block] = blocks;
  if (!block || blocks.length > 1) return undefined;

  const text = block.type === "text" && typeof block.text === "string" ? block.text : undefined;
  if (role === "user" && text !== undefined) return { kind: "user", text };
  if (role === "user" && block.type === "tool_result") return resultIn(block);
  if (role !== "assistant" || (text === undefined && !isCall(block))) return undefined;

  const calls = isCall(block) ? [callIn(block)] : [];
  return { kind: "reply", text: text ?? "", calls, reasoning: "", truncated: false, model: "" };
}

function callIn({ id, name, input }: JsonObject): ToolCall {
  return callOf(id, name, input);
}

function resultIn({ tool_use_id: id, content, is_error: isError }: JsonObject): Entry {
  return { kind: "result", id: asText(id), text: textOf(content), isError: isError === true };
}
