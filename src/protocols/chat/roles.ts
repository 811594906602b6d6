// Puts messages in the order that a strict chat template demands.

import type { Message } from "../../core/messages";
import { instructionsIn, NUDGE } from "../wire";

const ACKNOWLEDGEMENT: Message = { role: "assistant", content: "Noted.", calls: [] };

export function withUsersJoined(messages: Message[]): Message[] {
  const joined: Message[] = [];

  for (const message of messages) {
    const earlier = message.role === "user" && joined.at(-1)?.role === "user" && joined.pop();
    joined.push(earlier ? { role: "user", content: `${earlier.content}\n\n${message.content}` } : message);
  }

  return joined;
}

/** One system message comes first. Then the user and the model take turns, and only the model follows a result. */
export function alternating(messages: Message[]): Message[] {
  const instructions = instructionsIn(messages);
  const turns = withUsersJoined(messages.filter(({ role }) => role !== "system")).flatMap((message, index, all) => {
    const before = all[index - 1]?.role ?? "assistant";

    if (message.role === "user" && before === "tool") return [ACKNOWLEDGEMENT, message];
    return message.role === "assistant" && before === "assistant" ? [NUDGE, message] : [message];
  });
  if (turns.at(-1)?.role === "assistant") turns.push(NUDGE);

  return instructions ? [{ role: "system", content: instructions }, ...turns] : turns;
}
