// A thread's saved states form a tree, since a graph can be run again from any of them. This keeps the newest branch.

import { asObject, type Json, type JsonObject } from "../../../core/json";
import { timeOf } from "../transcript";
import { unwrapped } from "./messages";
import { keyedMessages, stateIn, straysIn, type Keyed } from "./states";

interface Snapshot {
  body: JsonObject;
  messages: Keyed[];
  time?: number;
}

interface Thread {
  id?: Json;
  snapshots: Snapshot[];
  keys: Set<Json>;
}

/** Oldest first. Anything but a list of snapshots or checkpoints is left as it is. */
export function newestBranches(bodies: JsonObject[]): JsonObject[] {
  const isSnapshot = (body: JsonObject): boolean => (stateIn(body) ?? body) !== body;
  const hasOthers = bodies.some((body) => !isSnapshot(body) && keyedMessages(body).length > 0);
  if (hasOthers) return bodies;

  const branches = threadsOf(bodies.filter(isSnapshot)).flatMap(({ snapshots }) => branchOf(newestFirst(snapshots)));

  // A thread's first snapshot may have no messages at all. Its `config` may hold keys, so it is not shown.
  return [...branches, ...bodies.filter((body) => !isSnapshot(body) && !(body.config && straysIn(body).length === 0))];
}

function threadsOf(bodies: JsonObject[]): Thread[] {
  const threads: Thread[] = [];

  for (const body of bodies) {
    const messages = keyedMessages(body);
    const id = asObject(asObject(body.config).configurable ?? body.checkpoint).thread_id;
    const last = threads.at(-1);

    const isSame = last && (id && last.id ? id === last.id : sharesMessages(last, messages));
    const thread: Thread = isSame ? last : { id, snapshots: [], keys: new Set() };
    if (!isSame) threads.push(thread);

    const time = timeOf(body.createdAt ?? body.created_at ?? body.ts ?? asObject(body.checkpoint).ts);
    thread.snapshots.push({ body, messages, time });
    for (const { key } of messages) thread.keys.add(key);
  }

  return threads;
}

/** Many threads may be given one system message, id and all. */
function sharesMessages({ keys }: Thread, messages: Keyed[]): boolean {
  const isShared = ({ key, hasId, saved }: Keyed): boolean =>
    hasId && keys.has(key) && unwrapped(saved).type !== "system";
  return messages.some(isShared) || messages.every(({ key }) => keys.has(key));
}

/** A graph lists its history newest first. One that grows was saved as it ran, or was turned round. */
function newestFirst(snapshots: Snapshot[]): Snapshot[] {
  const grows = (snapshots[0]?.messages.length ?? 0) < (snapshots.at(-1)?.messages.length ?? 0);
  const listed = grows ? [...snapshots].reverse() : snapshots;

  return listed.every(({ time }) => time !== undefined) ? listed.sort((a, b) => (b.time ?? 0) - (a.time ?? 0)) : listed;
}

/** An older state led to the newest if a later one has its last message. It may hold what was trimmed since. */
function branchOf(snapshots: Snapshot[]): JsonObject[] {
  const keys = new Set<Json>();
  const branch: JsonObject[] = [];

  for (const { body, messages } of snapshots) {
    const last = messages.at(-1);
    if (last && keys.size > 0 && !keys.has(last.key)) continue;

    branch.push(body);
    for (const { key } of messages) keys.add(key);
  }

  return branch.reverse();
}
