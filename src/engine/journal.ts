// An append-only list of events, indexed so that a replay finds each effect and what became of it.

import type { EventBody, EventOf, JournalEvent, Sequel } from "../core/events";
import type { Message } from "../core/messages";
import { RequestLog } from "../core/request-log";
import { Stopwatch } from "./stopwatch";

export type Listener = (event: JournalEvent) => void;

export class Journal {
  readonly events: JournalEvent[] = [];
  readonly requests = new RequestLog(this.events);
  /** The user's changes to settings and files, in order. */
  readonly edits: EventOf<"settings.changed" | "files.changed">[] = [];
  readonly clock: Stopwatch;

  private readonly effects = new Map<string, JournalEvent[]>();
  private readonly sequels = new Map<number, JournalEvent[]>();
  private readonly holders = new Map<Message, number>();
  private readonly listeners = new Set<Listener>();
  private announced: number;
  private announcing = false;

  constructor(recorded: readonly JournalEvent[]) {
    for (const event of recorded) this.index(event);
    this.announced = recorded.length;
    this.clock = new Stopwatch(recorded.at(-1)?.at ?? 0);
  }

  append<Body extends EventBody>(body: Body): EventOf<Body["type"]> {
    const event = { seq: this.events.length, at: this.clock.read(), ...body } as JournalEvent;
    this.index(event);
    this.announce();

    return event as EventOf<Body["type"]>;
  }

  subscribe(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  effect(lane: string, ordinal: number): JournalEvent | undefined {
    return this.effects.get(lane)?.[ordinal];
  }

  sequel<Type extends Sequel["type"]>(of: number, type: Type): EventOf<Type> | undefined {
    return this.sequels.get(of)?.find((event): event is EventOf<Type> => event.type === type);
  }

  /** The event that holds this very message, so that a request can point at it. */
  holderOf(message: Message): number | undefined {
    return this.holders.get(message);
  }

  private index(event: JournalEvent): void {
    this.events.push(event);

    if ("ordinal" in event) listAt(this.effects, event.lane)[event.ordinal] = event;
    if ("of" in event) listAt(this.sequels, event.of).push(event);
    if ("message" in event) this.holders.set(event.message, event.seq);
    if (event.type === "model.requested") this.requests.add(event);
    if (event.type === "settings.changed" || event.type === "files.changed") this.edits.push(event);
  }

  /** A listener may itself append. Every listener still hears every event in order. */
  private announce(): void {
    if (this.announcing) return;

    this.announcing = true;
    try {
      while (this.announced < this.events.length) {
        const event = this.events[this.announced++] as JournalEvent;
        for (const listener of this.listeners) listener(event);
      }
    } finally {
      this.announcing = false;
    }
  }
}

function listAt<Key, Item>(lists: Map<Key, Item[]>, key: Key): Item[] {
  const list = lists.get(key) ?? [];
  lists.set(key, list);

  return list;
}
