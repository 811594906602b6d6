// The AI SDK's model messages: a list, the options of a call, or a result's `response`.

import { asObjects, asText, type JsonObject } from "../../../core/json";
import { chatEntries } from "../../../protocols/chat/conversation";
import { bodiesIn, textOf, toolsOf, type Conversation, type Entry } from "../../../protocols/conversation";
import { messagesAt, restOfBody, restOfMessage, unreadMessage } from "../../../protocols/unread";
import type { Importer } from "../transcript";
import { isOwnPart, replyEntries, sorted } from "./parts";

export const aiSdkMessages: Importer = {
  name: "ai-sdk-messages",
  read(values) {
    const bodies = bodiesIn(values, "messages", (value) => "messages" in value);
    const isOwn = ({ role, content }: JsonObject): boolean => Boolean(role) && asObjects(content).some(isOwnPart);
    if (!bodies.some(({ messages }) => asObjects(messages).some(isOwn))) return undefined;

    return bodies.map((body) => conversationOf(body, modelMessageEntries));
  },
};

/** A `response` has the HTTP headers and the provider's own reply beside its messages. Neither is kept. */
export function conversationOf(body: JsonObject, entriesOf: (message: JsonObject) => Entry[]): Conversation {
  return {
    tools: toolsOf(body.tools),
    entries: [
      ...(body.system ? [{ kind: "system", text: textOf(body.system) } as const] : []),
      ...restOfBody(body, `system messages headers body ${Array.isArray(body.tools) ? "tools" : ""}`),
      ...messagesAt(body.messages).flatMap(entriesOf),
    ],
  };
}

export function modelMessageEntries({ id, providerOptions, ...message }: JsonObject): Entry[] {
  if (!Array.isArray(message.content)) return chatEntries(message);

  const parts = asObjects(message.content);
  const role = asText(message.role);
  const rest = restOfMessage(message, "role content");
  if (role === "assistant") return [...replyEntries(parts), ...rest];

  const { text, others } = sorted(parts);
  if (role === "user" || role === "system") return [{ kind: role, text }, ...others, ...rest];
  return role === "tool" && !text ? [...others, ...rest] : [unreadMessage(message)];
}
