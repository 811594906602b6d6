// The state of pi's agent, or only its list of messages.

import { asObjects, asText, type JsonObject } from "../../../core/json";
import { bodiesIn, toolsOf, type Conversation } from "../../../protocols/conversation";
import { messagesAt, restOfBody } from "../../../protocols/unread";
import type { Importer } from "../transcript";
import { piEntries } from "./messages";

export const piState: Importer = {
  name: "pi-state",
  read(values) {
    const states = bodiesIn(values, "messages", (value) => "messages" in value);
    return states.some(({ messages }) => asObjects(messages).some(isOwn)) ? states.map(conversationOf) : undefined;
  },
};

function isOwn({ role, content, api, stopReason }: JsonObject): boolean {
  return (
    role === "toolResult" || Boolean(api && stopReason) || asObjects(content).some(({ type }) => type === "toolCall")
  );
}

/** The state's `model` may hold HTTP headers, and each reply names its model anyway. */
function conversationOf(state: JsonObject): Conversation {
  const system = asText(state.systemPrompt);

  return {
    tools: toolsOf(state.tools),
    entries: [
      ...(system ? [{ kind: "system", text: system } as const] : []),
      ...restOfBody(state, "systemPrompt tools messages model"),
      ...messagesAt(state.messages).flatMap((message) => piEntries(message)),
    ],
  };
}
