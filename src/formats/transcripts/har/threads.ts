// Joins calls into conversations. Calls of several may be mixed, and a client may trim or retry, so order tells little.

import { extra, type Conversation, type Entry } from "../../../protocols/conversation";
import { isReply, isSpoken } from "../transcript";
import type { ModelCall } from "./calls";

interface Thread extends Required<Pick<Conversation, "entries" | "tools">> {
  system: string;
  /** The keys by which a request that goes on from here is known. */
  ends: string[];
}

/** A request goes on with the conversation whose last entry it holds. Otherwise it starts one. */
export function threaded(calls: ModelCall[]): Conversation[] {
  const threads: Thread[] = [];
  const open = new Map<string, Thread>();

  for (const call of calls) {
    const { entries, tools = [] } = call.request;
    const system = systemIn(entries);
    const known = placeOf(call, open);

    const thread = known?.thread ?? { entries: [], tools: [], system, ends: [] };
    if (!known) threads.push(thread);
    if (system && system !== thread.system) thread.entries.push(extra("changed system prompt", system));
    thread.system = system || thread.system;

    const added = known ? timed(known.added, thread, call) : entries;
    for (const entry of [...added, ...call.outcome]) thread.entries.push(entry);
    thread.tools = [...new Map([...thread.tools, ...tools].map((tool) => [tool.name, tool])).values()];

    for (const key of thread.ends) if (open.get(key) === thread) open.delete(key);
    thread.ends = endsOf(call);
    for (const key of thread.ends) open.set(key, thread);
  }

  return threads.map(({ entries, tools }) => ({ entries, tools }));
}

/** All that is known of a tool's time is that it ran between the reply and the next request. */
function timed(added: Entry[], { entries }: Thread, { start: end }: ModelCall): Entry[] {
  const start = entries.findLast(isReply)?.end;
  return added.map((entry) => (entry.kind === "result" && start !== undefined ? { ...entry, start, end } : entry));
}

function placeOf(
  { request, previousId }: ModelCall,
  open: Map<string, Thread>,
): { thread: Thread; added: Entry[] } | undefined {
  const spoken = request.entries.filter(isSpoken);

  for (let index = spoken.length - 1; index >= 0; index -= 1) {
    const thread = open.get(keyAt(spoken, index));
    if (thread) return { thread, added: request.entries.slice(request.entries.indexOf(spoken[index] as Entry) + 1) };
  }

  const thread = previousId ? open.get(previousId) : undefined;
  return thread && { thread, added: request.entries.slice(Math.max(0, request.entries.findIndex(isSpoken))) };
}

function endsOf({ request, outcome, id }: ModelCall): string[] {
  // A client may not send back the results of the server's own tools, but it does send the reply.
  const spoken = [...request.entries.filter(isSpoken), ...outcome.filter(({ kind }) => kind === "reply")];
  return [...(spoken.length > 0 ? [keyAt(spoken, spoken.length - 1)] : []), ...(id ? [id] : [])];
}

/** A call's id is enough to know a place by. Words such as "Done." are not, so those before them count too. */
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
