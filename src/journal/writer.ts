// The one writer of journals, for the engine, importers and forks. It stamps and keys each event, and finds it again.

import type { Message } from "../core/messages";
import type { ModelRequest, Source } from "../core/request";
import type { Effect, EventOf, Input, JournalEvent, Sequel } from "./events";
import { Ledger } from "./ledger";
import { recordRequest, threadOf, type SourceRecord } from "./request-log";

export type Listener = (event: JournalEvent) => void;

export class Journal extends Ledger {
  private readonly effects = new Map<string, JournalEvent[]>();
  private readonly sequels = new Map<number, JournalEvent[]>();
  private readonly holders = new Map<Message, number>();
  /** By thread, the latest request that was written here. Its sources are the loop's own, so they compare quickly. */
  private readonly written = new Map<string, ModelRequest>();
  private readonly listeners = new Set<Listener>();
  private announced: number;
  private announcing = false;

  /** With no clock, time stands where the recorded events left it. */
  constructor(
    recorded: readonly JournalEvent[] = [],
    private readonly now = (): number => recorded.at(-1)?.at ?? 0,
  ) {
    super();
    for (const event of recorded) this.add(event);
    this.announced = recorded.length;
  }

  write<Body extends Input>(body: Body): EventOf<Body["type"]> {
    return this.append({ seq: this.events.length, at: this.now(), ...body });
  }

  writeEffect<Body extends Effect>(lane: string, body: Body): EventOf<Body["type"]> {
    return this.append({ seq: this.events.length, at: this.now(), lane, ordinal: this.effectCount(lane), ...body });
  }

  writeSequel<Body extends Sequel>(of: number, body: Body): EventOf<Body["type"]> {
    const { lane } = this.events[of] as Extract<JournalEvent, { lane: string }>;
    return this.append({ seq: this.events.length, at: this.now(), lane, of, ...body });
  }

  /** Stores a request as its difference from the one before it. */
  writeRequest(lane: string, request: ModelRequest): EventOf<"model.requested"> {
    const thread = threadOf(lane, request);
    const previous = this.written.get(thread) ?? this.requests.latestOf(thread);
    const record = recordRequest(request, previous, (source) => this.recordOf(source));

    this.written.set(thread, request);
    return this.writeEffect(lane, { type: "model.requested", request: record });
  }

  /** A source as it is stored: if an event holds this very message, it points there. */
  recordOf(source: Source): SourceRecord {
    return { ...source, message: this.holders.get(source.message) ?? source.message };
  }

  subscribe(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  effect(lane: string, ordinal: number): JournalEvent | undefined {
    return this.effects.get(lane)?.[ordinal];
  }

  effectCount(lane: string): number {
    return this.effects.get(lane)?.length ?? 0;
  }

  sequel<Type extends Sequel["type"]>(of: number, type: Type): EventOf<Type> | undefined {
    return this.sequels.get(of)?.find((event): event is EventOf<Type> => event.type === type);
  }

  sequelCount(of: number, type: Sequel["type"]): number {
    return this.sequels.get(of)?.filter((event) => event.type === type).length ?? 0;
  }

  override add(event: JournalEvent): void {
    super.add(event);

    if ("ordinal" in event) this.effectsOf(event.lane)[event.ordinal] = event;
    if ("of" in event) this.addSequel(event);
    if ("message" in event) this.holders.set(event.message, event.seq);
  }

  private effectsOf(lane: string): JournalEvent[] {
    if (!this.effects.has(lane)) this.effects.set(lane, []);
    return this.effects.get(lane) as JournalEvent[];
  }

  /** Most effects have one sequel, and a list that is pushed to takes room for seventeen. */
  private addSequel(event: Extract<JournalEvent, { of: number }>): void {
    const known = this.sequels.get(event.of);
    if (known) known.push(event);
    else this.sequels.set(event.of, [event]);
  }

  private append<Type extends JournalEvent["type"]>(event: JournalEvent): EventOf<Type> {
    this.add(event);
    this.announce();

    return event as EventOf<Type>;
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
