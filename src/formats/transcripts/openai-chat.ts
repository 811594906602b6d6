// OpenAI Chat Completions: a message array, a request or response body, or fine-tuning JSONL.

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
  withLastReply,
  type Conversation,
  type Entry,
  type Importer,
} from "./transcript";

export const openAiChat: Importer = {
  name: "openai-chat",
  read(values) {
    const bodies = bodiesIn(values, "messages", (value) => "messages" in value || "choices" in value);
    const fitting = bodies.filter((body) => messagesIn(body).some(({ role }) => typeof role === "string"));

    return fitting.length > 0 ? joinExchanges(bodies.map(conversationOf)) : undefined;
  },
};

function messagesIn({ system, messages, choices }: JsonObject): JsonObject[] {
  const [{ message, finish_reason: reason = null } = {}] = asObjects(choices);
  const reply = asObjects([message]).map((each) => ({ finish_reason: reason, ...each }));

  return [...(system && messages ? [{ role: "system", content: system }] : []), ...asObjects(messages), ...reply];
}

function conversationOf(body: JsonObject): Conversation {
  const entries = messagesIn(body).flatMap(chatEntries);
  const usage = asObject(body.usage);
  const figures = { usage: usageOf(usage.prompt_tokens, usage.completion_tokens) };

  return {
    tools: toolsOf(body.tools ?? body.functions),
    entries: [
      ...otherFields(body, "system messages choices tools functions usage"),
      ...withLastReply(entries, figures),
    ],
  };
}

export function chatEntries(message: JsonObject): Entry[] {
  const text = textOf(message.content);
  const others = otherFields(
    message,
    "role content tool_calls function_call tool_call_id name refusal reasoning reasoning_content finish_reason",
  );

  switch (asText(message.role).trim().toLowerCase()) {
    case "system":
    case "developer":
      return [{ kind: "system", text }, ...others];
    case "user":
      return [{ kind: "user", text }, ...others];
    case "tool":
    case "function":
      return [{ kind: "result", text, id: asText(message.tool_call_id), name: asText(message.name) }, ...others];
    case "assistant": {
      const calls = asObjects([...asObjects(message.tool_calls), message.function_call]).map((call) => {
        const { name, arguments: written, input } = asObject(call.function ?? call.custom ?? call);
        return callOf(call.id, name, written ?? input);
      });
      const reasoning = asText(message.reasoning_content ?? message.reasoning);
      const truncated = message.finish_reason === "length";

      return [{ kind: "reply", text: text || asText(message.refusal), calls, reasoning, truncated }, ...others];
    }
    default:
      return [extra(asText(message.role) || "message", message)];
  }
}
