// LangChain's lists of messages, and LangGraph's states, checkpoints and streams, which hold such lists.

import { type Json, type JsonObject } from "../../../core/json";
import { bodiesIn, type Entry } from "../../../protocols/conversation";
import { restOfBody, unread } from "../../../protocols/unread";
import type { Importer } from "../transcript";
import { newestBranches } from "./branches";
import { langChainEntries, unwrapped } from "./messages";
import { keyedMessages, messagesIn, stateIn, straysIn, type Keyed } from "./states";

interface History {
  /** By key, in order. */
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

    return historiesOf(newestBranches(bodies)).map(({ messages, rest }) => ({
      entries: [...rest, ...entriesOf([...messages.values()])],
    }));
  },
};

/** As in a graph, a message takes the place of the one with its id. */
function historiesOf(bodies: JsonObject[]): History[] {
  const histories: History[] = [];

  for (const body of bodies) {
    const state = stateIn(body);
    const keyed = keyedMessages(body);
    const last = histories.at(-1);

    const history: History = last && (!state || goesOn(last, keyed)) ? last : { messages: new Map(), rest: [] };
    if (history !== last) histories.push(history);

    for (const { key, saved } of keyed) history.messages.set(key, saved);
    if (state) history.rest = restOfBody(state, "messages");
    else history.rest.push(...restOfUpdate(body, keyed.length > 0));
  }

  return histories;
}

/** A state is of a history if it adds to it or repeats part of it. One that parts from it is a conversation of its own. */
function goesOn({ messages }: History, state: Keyed[]): boolean {
  const [first] = state;
  if (!first || messages.size === 0) return true;
  if (!messages.has(first.key)) return false;
  if (state.every(({ key, hasId }) => hasId && messages.has(key))) return true;

  const known = [...messages.keys()];
  const end = state.findIndex(({ key }) => key === known.at(-1));
  return end >= 0 && state.slice(0, end).every(({ key, hasId }) => hasId || messages.has(key));
}

function restOfUpdate(body: JsonObject, hasMessages: boolean): Entry[] {
  const strays = straysIn(body);
  if (strays.length > 0) return [unread(Object.keys(body).join(", "), hasMessages ? strays : body, strays.length)];

  return hasMessages ? [] : restOfBody(body, "");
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
