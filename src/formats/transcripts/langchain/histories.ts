// LangChain's lists of messages, and LangGraph's states, checkpoints and streams, which hold such lists.

import { asObject, asObjects, isObject, type Json, type JsonObject } from "../../../core/json";
import { bodiesIn, type Entry } from "../../../protocols/conversation";
import { messagesAt, restOfBody, unread } from "../../../protocols/unread";
import type { Importer } from "../transcript";
import { langChainEntries, unwrapped } from "./messages";

interface History {
  /** By id, in order. A message with no id is its own key. */
  messages: Map<Json, JsonObject>;
  /** What else the latest state holds. */
  rest: Entry[];
}

export const langChain: Importer = {
  name: "langchain",
  read(values) {
    // A model is called with a batch, which is a list of such lists.
    const lists = values.flatMap((value) => (Array.isArray(value) && value.every(Array.isArray) ? value : [value]));
    const bodies = bodiesIn(lists, "messages", (value) => messagesIn(value).length > 0);
    const isOwn = (saved: JsonObject): boolean => !saved.role && /^(human|ai)$/.test(unwrapped(saved).type);
    if (!bodies.some((body) => messagesIn(body).some(isOwn))) return undefined;

    return historiesOf(bodies).map(({ messages, rest }) => ({
      entries: [...rest, ...entriesOf([...messages.values()])],
    }));
  },
};

/** A snapshot has the state in `values`, and a checkpoint in `channel_values`. Their `config` may hold keys. */
function stateIn(body: JsonObject): JsonObject | undefined {
  const places = [body, body.values, body.channel_values, asObject(body.checkpoint).channel_values];
  return asObjects(places).find(({ messages }) => Array.isArray(messages));
}

/** An update has only the new messages, under the name of each node that made some. */
function messagesIn(body: JsonObject): JsonObject[] {
  const state = stateIn(body);
  if (state) return messagesAt(state.messages);

  return asObjects(Object.values(body)).flatMap(({ messages }) =>
    isObject(messages) ? [messages] : messagesAt(messages),
  );
}

/** As in a graph, a message takes the place of the one with its id. States that begin alike are of one history. */
function historiesOf(bodies: JsonObject[]): History[] {
  const histories: History[] = [];

  for (const body of bodies) {
    const state = stateIn(body);
    const keyed = keyedMessages(messagesIn(body));
    const [first] = keyed[0] ?? [];
    const last = histories.at(-1);

    const isSameHistory = !state || first === undefined || last?.messages.has(first);
    const history: History =
      last && (isSameHistory || last.messages.size === 0) ? last : { messages: new Map(), rest: [] };
    if (history !== last) histories.push(history);

    for (const [key, message] of keyed) history.messages.set(key, message);
    if (state) history.rest = restOfBody(state, "messages");
    else if (keyed.length === 0) history.rest.push(...restOfBody(body, ""));
  }

  return histories;
}

/** Within one list nothing is replaced, whatever the ids. */
function keyedMessages(messages: JsonObject[]): [Json, JsonObject][] {
  const seen = new Set<Json>();

  return messages.map((saved) => {
    const { id } = unwrapped(saved);
    const key = typeof id === "string" && !seen.has(id) ? id : saved;

    seen.add(key);
    return [key, saved];
  });
}

/** The pieces of a streamed reply share its id. Read as messages, each would be a turn. */
function entriesOf(messages: JsonObject[]): Entry[] {
  const chunkIds = messages.map(unwrapped).map(({ isChunk, id }) => isChunk && id);

  return messages.flatMap((saved, index) => {
    const id = chunkIds[index];
    const isPiece = id && (id === chunkIds[index - 1] || id === chunkIds[index + 1]);
    return isPiece ? [unread("AIMessageChunk", saved)] : langChainEntries(saved);
  });
}
