// Anthropic Messages: a request, a response, or a list of messages.

import { asObject, asObjects, asText, type JsonObject } from "../../core/json";
import { joinExchanges } from "./exchanges";
import {
  bodiesIn,
  callOf,
  extra,
  otherFields,
  textOf,
  toolsOf,
  usageOf,
  type Conversation,
  type Entry,
  type Importer,
} from "./transcript";

const isCall = ({ type }: JsonObject): boolean => /^(server_|mcp_)?tool_use$/.test(asText(type));
const isResult = ({ type }: JsonObject): boolean => asText(type).endsWith("tool_result");
const isThought = ({ type }: JsonObject): boolean => type === "thinking";

export const anthropicMessages: Importer = {
  name: "anthropic-messages",
  read(values) {
    const bodies = bodiesIn(values, "messages", (value) => "messages" in value);
    return bodies.some(isOwn) ? joinExchanges(bodies.map(conversationOf)) : undefined;
  },
};

function isOwn({ messages, system, tools }: JsonObject): boolean {
  const hasOwnBlock = (message: JsonObject): boolean =>
    "stop_reason" in message ||
    asObjects(message.content).some((block) => isCall(block) || isResult(block) || isThought(block));
  const hasOwnField = system !== undefined || asObjects(tools).some((tool) => "input_schema" in tool);

  // Chat servers borrow some of these fields, but only Chat has these.
  const isChat = asObjects(messages).some((each) => each.tool_calls || each.function_call || each.role === "tool");

  return Array.isArray(messages) && !isChat && (hasOwnField || asObjects(messages).some(hasOwnBlock));
}

function conversationOf(body: JsonObject): Conversation {
  if (!body.messages && body.role) return { entries: entriesOf(body) };

  return {
    tools: toolsOf(body.tools),
    entries: [
      ...(body.system ? [{ kind: "system", text: textOf(body.system) } as const] : []),
      ...otherFields(body, "system messages tools"),
      ...asObjects(body.messages).flatMap(entriesOf),
    ],
  };
}

function entriesOf(message: JsonObject): Entry[] {
  const { role, content, usage, model } = message;
  const blocks = typeof content === "string" ? [{ type: "text", text: content }] : asObjects(content);
  const spoken = blocks.filter((block) => !isCall(block) && !isResult(block) && !isThought(block));

  const others = otherFields(message, "role content usage model stop_reason type id");
  const results = blocks.filter(isResult).map((block): Entry => ({
    kind: "result",
    id: asText(block.tool_use_id),
    text: textOf(block.content),
    isError: block.is_error === true,
  }));

  if (role === "user")
    return [...results, ...(spoken.length > 0 ? [{ kind: "user", text: textOf(spoken) } as const] : []), ...others];
  if (role !== "assistant") return [extra(asText(role) || "message", message)];

  const reply: Entry = {
    kind: "reply",
    text: textOf(spoken),
    calls: blocks.filter(isCall).map(({ id, name, input }) => callOf(id, name, input)),
    reasoning: blocks
      .filter(isThought)
      .map(({ thinking }) => asText(thinking))
      .join("\n\n"),
    truncated: message.stop_reason === "max_tokens",
    usage: usageOf(asObject(usage).input_tokens, asObject(usage).output_tokens),
    model: asText(model),
  };

  return [reply, ...results, ...others];
}
