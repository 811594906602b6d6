// Joins calls into conversations. Calls of several may be mixed, and a client may trim or retry, so order tells little.

import { extra, type Conversation, type Entry } from "../../../protocols/conversation";
import { isReply, isSpoken } from "../transcript";
import type { ModelCall } from "./calls";

interface Thread extends Required<Pick<Conversation, "entries" | "tools">> {
  system: string;
  /** The keys by which a request that goes on from here is known. */
  ends: string[];
  /** All that was said in it, which tells it from another that ends alike. */
  said: Set<string>;
  /** What a server that keeps it calls it. */
  name?: string;
}

interface Place {
  thread: Thread;
  added: Entry[];
}

/** Some servers number their calls, as in `call_0`, so every conversation has the same ids. */
const NUMBERED_ID = /^.{0,8}$|[_:.-]\d{1,4}$/;

/** The bound keeps a file of conversations that all end alike linear. */
const MOST_ALIKE = 256;

/** A request goes on with the conversation whose last entry it holds. Otherwise it starts one. */
export function threaded(calls: ModelCall[]): Conversation[] {
  const threads: Thread[] = [];
  const open = new Map<string, Thread[]>();

  for (const call of calls) {
    const { entries, tools = [] } = call.request;
    const system = systemIn(entries);
    const known = placeOf(call, open);

    const thread = known?.thread ?? { entries: [], tools: [], system, ends: [], said: new Set() };
    if (!known) threads.push(thread);
    thread.name ??= call.threadName;
    if (system && system !== thread.system) thread.entries.push(extra("changed system prompt", system));
    thread.system = system || thread.system;

    const added = known ? timed(known.added, thread, call) : entries;
    for (const entry of [...added, ...call.outcome]) {
      thread.entries.push(entry);
      if (isSpoken(entry)) thread.said.add(gistOf(entry));
    }
    thread.tools = [...new Map([...thread.tools, ...tools].map((tool) => [tool.name, tool])).values()];

    moveEnds(thread, [...endsOf(call), ...(thread.name ? [thread.name] : [])], open);
  }

  return threads.map(({ entries, tools }) => ({ entries, tools }));
}

function moveEnds(thread: Thread, ends: string[], open: Map<string, Thread[]>): void {
  const othersAt = (key: string): Thread[] => (open.get(key) ?? []).filter((each) => each !== thread);

  for (const key of thread.ends) open.set(key, othersAt(key));
  for (const key of ends) open.set(key, [...othersAt(key).slice(-MOST_ALIKE), thread]);
  thread.ends = ends;
}

/** All that is known of a tool's time is that it ran between the reply and the next request. */
function timed(added: Entry[], { entries }: Thread, { start: end }: ModelCall): Entry[] {
  const start = entries.findLast(isReply)?.end;
  return added.map((entry) => (entry.kind === "result" && start !== undefined ? { ...entry, start, end } : entry));
}

function placeOf({ request, previousId, threadName }: ModelCall, open: Map<string, Thread[]>): Place | undefined {
  const { entries } = request;
  const spoken = entries.filter(isSpoken);
  const named = open.get(threadName ?? previousId ?? "")?.at(-1);
  const mayBeIt = (thread: Thread): boolean => (named ? thread === named : !threadName || !thread.name);

  for (let index = spoken.length - 1; index >= 0; index -= 1) {
    const alike = open.get(keyAt(spoken, index))?.filter(mayBeIt) ?? [];
    const thread = alike.length > 0 ? likeliest(alike, spoken.slice(0, index + 1), systemIn(entries)) : undefined;
    if (thread) return { thread, added: entries.slice(entries.indexOf(spoken[index] as Entry) + 1) };
  }

  return named && { thread: named, added: entries.slice(Math.max(0, entries.findIndex(isSpoken))) };
}

/** Of the conversations that end as a history does, the one that has most of it, and the latest of equals. */
function likeliest(alike: Thread[], history: Entry[], system: string): Thread | undefined {
  const possible = alike.filter((thread) => !isOfAnother(history, thread));
  if (possible.length < 2) return possible[0];

  const gists = history.map(gistOf);
  const scores = possible.map(
    (thread) => gists.filter((gist) => thread.said.has(gist)).length + Number(thread.system === system),
  );
  return possible[scores.lastIndexOf(Math.max(...scores))];
}

/** A numbered id proves nothing, so the user's words must agree too, unless they were trimmed away. */
function isOfAnother(history: Entry[], { said }: Thread): boolean {
  const last = history.at(-1);
  const isNumbered = last?.kind === "reply" && last.calls.some(({ id }) => id && NUMBERED_ID.test(id));
  const asked = isNumbered ? history.filter(({ kind }) => kind === "user") : [];

  return asked.length > 0 && !asked.some((entry) => said.has(gistOf(entry)));
}

function gistOf(entry: Entry): string {
  const written = isReply(entry) ? entry.calls.map((call) => call.arguments.replace(/\s+/g, "")) : [];
  return [...wordsOf(entry), ...written].join(" ");
}

function endsOf({ request, outcome, id }: ModelCall): string[] {
  // A client may not send back the results of the server's own tools, but it does send the reply.
  const spoken = [...request.entries.filter(isSpoken), ...outcome.filter(({ kind }) => kind === "reply")];
  return [...(spoken.length > 0 ? [keyAt(spoken, spoken.length - 1)] : []), ...(id ? [id] : [])];
}

/** A call's id marks a place. Words such as "Done." do not, so those before them count too. */
function keyAt(spoken: Entry[], index: number): string {
  const entry = spoken[index];
  const ids = entry?.kind === "reply" ? entry.calls.filter(({ id }) => id) : [];

  return JSON.stringify(
    ids.length > 0 ? ids.map(({ id, name }) => [id, name]) : [spoken[index - 1], entry].map(wordsOf),
  );
}

/** A reply that is sent back may have its parts joined in another way. */
function wordsOf(entry: Entry | undefined): string[] {
  const names = entry?.kind === "reply" ? entry.calls.map(({ name }) => name) : [];
  return entry ? [entry.kind, entry.text.replace(/\s+/g, ""), ...names] : [];
}

function systemIn(entries: Entry[]): string {
  const opening = entries.slice(0, Math.max(0, entries.findIndex(isSpoken)));
  return opening.flatMap(({ kind, text }) => (kind === "system" ? [text] : [])).join("\n\n");
}
