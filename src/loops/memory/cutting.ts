// Cuts sources down to a number of tokens, for those that must be sent whatever the budget.

import { JSON_STRING, parseJson } from "../../core/json";
import type { Message } from "../../core/messages";
import { createSource, tokensOf, type Source } from "../../core/request";
import { cutMiddle } from "../../core/shorten";

/** No text is cut below this many characters, even if that overruns the budget: less would tell a model nothing. */
const SHORTEST = 120;
/** Arguments that stay this many times too long after their texts are cut must be many small values. */
const MOST_LONG_VALUES = 4;

/** Who gives way last. Only results can be had again, by making the call again. */
const CLAIMS: ((source: Source) => boolean)[] = [
  ({ kind }) => kind === "input",
  ({ kind }) => kind !== "input" && kind !== "result",
  ({ kind }) => kind === "result",
];

/** Shares the room out among the sources, and keeps every one. */
export function cutToFit(sources: Source[], room: number): Source[] {
  if (tokensOf(sources) <= room) return sources;

  const groups = CLAIMS.map((claims) => sources.filter(claims));
  const cut = new Map<Source, Source>();
  let owed = leastOf(sources);

  for (const [index, group] of groups.entries()) {
    const later = groups.slice(index + 1).flat();
    const staysWhole = tokensOf(group) + leastOf(later) <= room;
    const share = staysWhole ? Infinity : Math.max(room / 2, room - tokensOf(later)) / group.length;

    for (const source of group) {
      owed -= leastOf([source]);
      const shorter = cutSource(source, Math.min(share, room - owed));
      cut.set(source, shorter);
      room -= shorter.tokens;
    }
  }

  return sources.map((source) => cut.get(source) ?? source);
}

/** Gives each an equal share of the room, and what the short ones leave goes to the long ones. */
export function cutEvenly(sources: Source[], room: number): Source[] {
  if (tokensOf(sources) <= room) return sources;

  const cut = new Map<Source, Source>();
  let owed = leastOf(sources);

  for (const [index, source] of sources.toSorted((a, b) => a.tokens - b.tokens).entries()) {
    owed -= leastOf([source]);
    const shorter = cutSource(source, Math.min(room / (sources.length - index), room - owed));
    cut.set(source, shorter);
    room -= shorter.tokens;
  }

  return sources.map((source) => cut.get(source) ?? source);
}

/** The tokens that the sources take when they are cut as far as they can be. */
export function leastOf(sources: Source[]): number {
  return tokensOf(sources.map((source) => cutSource(source, 0)));
}

export function cutSource(source: Source, tokens: number): Source {
  let cut = source;

  for (let limit = longestTextOf(source.message); cut.tokens > tokens && limit > SHORTEST;) {
    limit = Math.max(SHORTEST, Math.floor(limit * (tokens / cut.tokens) * 0.95));
    cut = createSource({ ...source, message: cutMessage(source.message, limit) });
  }

  // The mark of a cut can cost more than a small cut saves.
  return cut.tokens < source.tokens ? cut : source;
}

function longestTextOf(message: Message): number {
  const calls = message.role === "assistant" ? message.calls : [];
  return Math.max(message.content.length, ...calls.map((call) => call.arguments.length));
}

function cutMessage(message: Message, limit: number): Message {
  const content = cutMiddle(message.content, limit);
  if (message.role !== "assistant") return { ...message, content };

  const calls = message.calls.map((call) => ({ ...call, arguments: cutArguments(call.arguments, limit) }));
  return { ...message, content, calls };
}

/** JSON stays JSON, since servers refuse a history with anything else. */
function cutArguments(text: string, limit: number): string {
  if (text.length <= limit || !parseJson(text).ok) return cutMiddle(text, limit);

  const cut = text.replace(JSON_STRING, (quoted) => JSON.stringify(cutMiddle(JSON.parse(quoted) as string, limit)));
  return cut.length <= limit * MOST_LONG_VALUES ? cut : JSON.stringify({ cut: cutMiddle(text, limit) });
}
