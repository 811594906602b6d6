// Finds the messages in one of a graph's states or updates, and the keys by which another state is seen to repeat them.

import { asObject, asObjects, asText, isObject, type Json, type JsonObject } from "../../../core/json";
import { messagesAt } from "../../../protocols/unread";
import { unwrapped } from "./messages";

/** Deep enough for a list of messages in a command, in a node's list of updates. */
const LEVELS = 5;

export interface Keyed {
  key: Json;
  /** Otherwise the key is made of its words, which another conversation may have too. */
  hasId: boolean;
  saved: JsonObject;
}

/** A snapshot has the state in `values`, and a checkpoint in `channel_values`. Their `config` may hold keys. */
export function stateIn(body: JsonObject): JsonObject | undefined {
  const places = [body, body.values, body.channel_values, asObject(body.checkpoint).channel_values];
  return asObjects(places).find(({ messages }) => Array.isArray(messages));
}

/** An update has only the new messages, under the name of each node that made some. */
export function messagesIn(body: JsonObject): JsonObject[] {
  const state = stateIn(body);
  if (state) return messagesAt(state.messages);
  if (isMessage(body)) return [];

  // A node that writes several times has a list of updates, and a command holds its own.
  const updates = asObjects(Object.values(body).flat()).map((each) => asObject(each.update ?? each));
  return updates.flatMap(({ messages = null }) => messagesAt([messages].flat()));
}

/** Messages under a name other than `messages` are of another channel, whose place in the history is not known. */
export function straysIn(value: Json, levels = LEVELS): JsonObject[] {
  if (typeof value !== "object" || value === null || levels < 0) return [];
  if (isObject(value) && isMessage(value)) return [value];

  return Object.entries(value).flatMap(([name, each]) => (name === "messages" ? [] : straysIn(each, levels - 1)));
}

function isMessage(saved: JsonObject): boolean {
  return /^(human|ai|tool|system)$/.test(unwrapped(saved).type) || Boolean(saved.role && "content" in saved);
}

/** Within one list nothing is replaced, whatever the ids. An update's message with no id is always new. */
export function keyedMessages(body: JsonObject): Keyed[] {
  const isState = stateIn(body) !== undefined;
  const seen = new Set<string>();

  return messagesIn(body).map((saved, index) => {
    const id = asText(unwrapped(saved).id);
    const hasId = id !== "" && !seen.has(id);

    seen.add(id);
    return { key: hasId ? id : isState ? JSON.stringify([index, saved]) : saved, hasId, saved };
  });
}
