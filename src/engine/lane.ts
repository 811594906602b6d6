// One lane's place in the journal: it recalls the effects that are there, and records those that are not.

import type { Effect, EventOf, JournalEvent, Sequel } from "../core/events";
import type { ModelRequest, Purpose } from "../core/request";
import { divergence, type Difference } from "./divergence";
import type { LaneState } from "./lane-state";
import type { Runtime } from "./runtime";

export class Lane {
  /** The latest request of each purpose, which the next is stored against. */
  readonly requests = new Map<Purpose, ModelRequest>();
  /** Model calls completed, by purpose. */
  readonly completed = new Map<Purpose, number>();
  private readonly children = new Map<string, Lane>();
  private ordinal = 0;

  constructor(
    readonly runtime: Runtime,
    readonly name: string,
    public state: LaneState,
  ) {}

  /** The lane's next effect, if the journal has it. It has to be of one of these types. */
  recall<Type extends Effect["type"]>(...types: Type[]): EventOf<Type> | undefined {
    const event = this.runtime.journal.effect(this.name, this.ordinal);
    if (!event) return this.catchUp();
    if (!types.includes(event.type as Type)) {
      this.diverge(event, { what: "what the loop did", recorded: event.type, now: types.join(" or ") });
    }

    this.ordinal += 1;
    this.catchUp(event.seq);
    return event as EventOf<Type>;
  }

  record<Body extends Effect>(body: Body): EventOf<Body["type"]> {
    this.catchUp();
    return this.runtime.journal.append({ lane: this.name, ordinal: this.ordinal++, ...body }) as EventOf<Body["type"]>;
  }

  recallSequel<Type extends Sequel["type"]>(of: number, type: Type): EventOf<Type> | undefined {
    const event = this.runtime.journal.sequel(of, type);
    if (event) this.catchUp((event as JournalEvent).seq);

    return event;
  }

  recordSequel<Body extends Sequel>(of: number, body: Body): EventOf<Body["type"]> {
    this.catchUp();
    return this.runtime.journal.append({ lane: this.name, of, ...body }) as EventOf<Body["type"]>;
  }

  /** Waits at the pause gate, where the user may change settings and files. */
  async pass(): Promise<void> {
    await this.runtime.gate.pass();
    this.catchUp();
  }

  /** Does a tool's work on the latest files. No edit lands until the work has been recorded. */
  withFiles<Value>(work: () => Promise<Value>): Promise<Value> {
    const { gate, fileLock } = this.runtime;

    return gate.work(
      fileLock.forTool(() => {
        this.catchUp();
        return work();
      }),
    );
  }

  /** A name that comes back in a later wave goes on with the same lane, so that no key is used twice. */
  child(name: string, state: LaneState): Lane {
    const lane = this.children.get(name) ?? new Lane(this.runtime, name, state);
    lane.state = state;
    this.children.set(name, lane);

    return lane;
  }

  diverge(event: JournalEvent, difference: Difference): never {
    const error = divergence(event, difference);
    this.runtime.fail(error);
    throw error;
  }

  private catchUp(seq = Infinity): undefined {
    this.state.catchUp(this.runtime.journal.edits, seq);
  }
}
