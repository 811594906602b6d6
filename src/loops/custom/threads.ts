// Finds the conversation that a request goes on with. A loop may keep several, and each request is stored and shown as
// its difference from the last of its own.

import type { ModelRequest, Source } from "../../core/request";
import { DropLog } from "../memory/drop-log";
import { withoutSwitchedOff } from "../memory/switched-off";

/** Older ones are forgotten, so that a turn costs no more in a run with many short conversations. */
const MOST_REMEMBERED = 40;

interface Thread {
  number: number;
  latest: readonly Source[];
  drops: DropLog;
}

export class Threads {
  /** The most recently used comes first. */
  private recent: Thread[] = [];
  private count = 0;

  /** `switchedOff` are the keys of the sources that the user keeps from the model. */
  place(all: Source[], switchedOff: string[]): Pick<ModelRequest, "thread" | "sources" | "dropped" | "fresh"> {
    const thread = this.continuedBy(all) ?? { number: this.count++, latest: [], drops: new DropLog() };
    const fresh = !onlyAppends(thread.latest, all);
    thread.latest = all;
    this.recent = [thread, ...this.recent.filter((other) => other !== thread)].slice(0, MOST_REMEMBERED);

    const sources = switchedOff.length > 0 ? without(new Set(switchedOff), all, thread.drops) : all;
    return {
      ...(thread.number > 0 && { thread: thread.number }),
      ...(fresh && { fresh }),
      sources,
      dropped: thread.drops.takeUnreported(),
    };
  }

  /** The one that shares most with the request, of those whose latest request is mostly still in it. */
  private continuedBy(sources: Source[]): Thread | undefined {
    const held = new Set(sources);
    // The instructions are shared by most conversations, and may change within one, so they say nothing.
    const telling = (source: Source): boolean => source.kind !== "instructions";
    let best: { thread: Thread; shared: number } | undefined;

    for (const thread of this.recent) {
      const before = thread.latest.filter(telling);
      const shared = before.filter((source) => held.has(source)).length;
      if (shared * 2 >= before.length && shared > (best?.shared ?? 0)) best = { thread, shared };
    }

    return best?.thread;
  }
}

/** A server that remembers a conversation can only add to its end, after its own reply. */
function onlyAppends(before: readonly Source[], now: readonly Source[]): boolean {
  const isKept = before.every(({ key }, index) => key === now[index]?.key);
  return before.length === 0 || (isKept && now[before.length]?.kind === "reply");
}

function without(off: Set<string>, sources: Source[], drops: DropLog): Source[] {
  const sent = exchangesOf(sources).flatMap((exchange) => withoutSwitchedOff(exchange, off, drops));
  for (const source of sent) drops.restore(source);

  return sent;
}

/** Each message with the results that follow it. The code's order stands, right or wrong. */
function exchangesOf(sources: Source[]): Source[][] {
  const exchanges: Source[][] = [];

  for (const source of sources) {
    const latest = exchanges.at(-1);
    if (latest && source.message.role === "tool") latest.push(source);
    else exchanges.push([source]);
  }

  return exchanges;
}
