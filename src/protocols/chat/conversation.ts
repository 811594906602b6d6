// Reads Chat Completions: a message array, a request or response body, or fine-tuning JSONL.

import { asObject, asObjects, asText, isObject, type Json, type JsonObject } from "../../core/json";
import type { ToolCall } from "../../core/messages";
import {
  bodiesIn,
  callOf,
  entriesOfAll,
  joinedText,
  textOf,
  toolsOf,
  withLastReply,
  type Conversation,
  type Entry,
} from "../conversation";
import { endingFor } from "../finish";
import { openAiUsage } from "../openai";
import {
  messagesAt,
  restOfBody,
  restOfMessage,
  speaksElsewhere,
  unread,
  unreadMessage,
  withoutToolParts,
} from "../unread";

const KNOWN_FIELDS =
  "role content tool_calls function_call tool_call_id name refusal reasoning reasoning_content finish_reason";
const PLAIN_FIELDS = new Set(["role", "content", "tool_calls", "tool_call_id", "name"]);

export function chatBodiesIn(values: Json[]): JsonObject[] | undefined {
  const bodies = bodiesIn(values, "messages", (value) => "messages" in value || "choices" in value);
  return bodies.some((body) => messagesIn(body).some(({ role }) => typeof role === "string")) ? bodies : undefined;
}

function messagesIn({ system, messages, choices }: JsonObject): JsonObject[] {
  const [{ message, finish_reason: reason = null } = {}] = asObjects(choices);
  const reply = asObjects([message]).map((each) => ({ finish_reason: reason, ...each }));

  return [...(system && messages ? [{ role: "system", content: system }] : []), ...messagesAt(messages), ...reply];
}

export function readChat(body: JsonObject): Conversation {
  const entries = entriesOfAll(messagesIn(body), chatEntries);

  return {
    tools: toolsOf(body.tools ?? body.functions),
    entries: [
      ...restOfBody(body, "system messages choices tools functions usage"),
      ...withLastReply(entries, { usage: openAiUsage(body.usage) }),
      ...asObjects(body.choices)
        .slice(1)
        .map((choice) => unread("choice", choice)),
    ],
  };
}

export function chatEntries(message: JsonObject): Entry[] {
  const plain = plainEntry(message);
  if (plain) return [plain];

  const role = asText(message.role).trim().toLowerCase();
  const rest = restOfMessage(message, KNOWN_FIELDS);

  // A result may hold anything, so nothing in it is another format's.
  if ((role === "tool" || role === "function") && ("content" in message || rest.length === 0)) {
    const text = textOf(message.content);
    return [{ kind: "result", text, id: asText(message.tool_call_id), name: asText(message.name) }, ...rest];
  }
  if (speaksElsewhere(message, KNOWN_FIELDS)) return [unreadMessage(message)];

  const { said = null, strays } = withoutToolParts(message.content);
  const others = [...strays, ...rest];

  switch (role) {
    case "system":
    case "developer":
      return [{ kind: "system", text: textOf(said) }, ...others];
    case "user":
      return [{ kind: "user", text: textOf(said) }, ...others];
    case "assistant":
      return [replyIn({ ...message, content: said }), ...others];
    default:
      return [unreadMessage(message)];
  }
}

/** Nearly every message of an agent's history is plain text or calls, and needs none of the search for other forms. */
function plainEntry(message: JsonObject): Entry | undefined {
  for (const name in message) if (!PLAIN_FIELDS.has(name)) return undefined;

  const { role, content: text } = message;
  if (role === "assistant" && (typeof text === "string" || text === null))
    return {
      kind: "reply",
      text: text ?? "",
      calls: asObjects(message.tool_calls).map(callIn),
      reasoning: "",
      truncated: false,
    };
  if (typeof text !== "string") return undefined;
  if (role === "tool") return { kind: "result", text, id: asText(message.tool_call_id), name: asText(message.name) };

  return role === "user" || role === "system" ? { kind: role, text } : undefined;
}

function callIn(call: JsonObject): ToolCall {
  const { name, arguments: written, input } = asObject(call.function ?? call.custom ?? call);
  return callOf(call.id, name, written ?? input);
}

function replyIn(message: JsonObject): Entry {
  const { said, reasoning } = speechIn(message);
  const calls = asObjects([...asObjects(message.tool_calls), message.function_call]).map(callIn);
  const truncated = endingFor(asText(message.finish_reason))?.kind === "truncated";

  return { kind: "reply", text: textOf(said) || asText(message.refusal), calls, reasoning, truncated };
}

/** Tells what a message or a delta says from what it thinks. Mistral has both in `content`, as a list of parts. */
export function speechIn({ content, ...fields }: JsonObject): { said?: Json; reasoning: string } {
  const isThought = (part: Json): boolean => isObject(part) && part.type === "thinking";
  const thoughts = asObjects(content)
    .filter(isThought)
    .map(({ thinking }) => joinedText(thinking));

  return {
    said: Array.isArray(content) ? content.filter((part) => !isThought(part)) : content,
    reasoning: asText(fields.reasoning_content) || asText(fields.reasoning) || thoughts.join(""),
  };
}
