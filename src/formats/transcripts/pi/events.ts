// The events of pi's agent, as `subscribe` gives them and as `--mode json` prints them.

import { asObject, asObjects, isObject, type JsonObject } from "../../../core/json";
import type { Entry } from "../../../protocols/conversation";
import { messagesAt, unread } from "../../../protocols/unread";
import type { Importer } from "../transcript";
import { piEntries } from "./messages";

export const piEvents: Importer = {
  name: "pi-events",
  read(values) {
    const events = asObjects(values.flat());
    const isOwn = ({ type, message, messages }: JsonObject): boolean =>
      (type === "message_end" && isObject(message)) || (type === "agent_end" && Array.isArray(messages));
    if (!events.some(isOwn)) return undefined;

    const sessions: JsonObject[][] = [];
    for (const event of events) {
      if (event.type === "session" || sessions.length === 0) sessions.push([]);
      sessions.at(-1)?.push(event);
    }

    return sessions.map((session) => ({ entries: entriesOf(session) }));
  },
};

/** Each message comes many times as it grows, once when it ends, and again when its turn and its run do. */
function entriesOf(events: JsonObject[]): Entry[] {
  const ofType = (...types: string[]): JsonObject[] => events.filter(({ type }) => types.some((each) => each === type));
  const ended = ofType("message_end").map(({ message }) => asObject(message));
  const messages = ended.length > 0 ? ended : ofType("agent_end").flatMap((event) => messagesAt(event.messages));

  const last = ofType("message_start", "message_update", "message_end", "agent_end").at(-1);
  const isUnfinished = last?.type === "message_start" || last?.type === "message_update";

  return [
    ...messages.flatMap((message) => piEntries(message)),
    ...(isUnfinished ? [unread("unfinished message", last.message ?? last)] : []),
  ];
}
