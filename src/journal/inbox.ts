// What the user has typed and the loop has not yet taken.

import type { Settings } from "../core/settings";
import type { EventOf, JournalEvent, Queue } from "./events";

type Queued = EventOf<"input.queued">;

export class Inbox {
  readonly pending = new Map<number, Queued>();

  /** Returns the messages that the event settles: a turn delivers those that it names, and a stop drops the rest. */
  add(event: JournalEvent): Queued[] {
    if (event.type === "input.queued") this.pending.set(event.seq, event);
    if (event.type === "input.withdrawn") this.pending.delete(event.input);
    if (event.type === "turn.started") return this.take(event.inputs);

    return event.type === "run.stopped" ? this.take([...this.pending.keys()]) : [];
  }

  /** The events to deliver now. Follow-ups wait until the loop is idle and there is no steering. */
  due(modes: Settings["queues"], isIdle: boolean): number[] {
    if (this.pending.size === 0) return [];

    const steering = this.from("steer", modes);
    return steering.length === 0 && isIdle ? this.from("followUp", modes) : steering;
  }

  private from(queue: Queue, modes: Settings["queues"]): number[] {
    const queued = [...this.pending.values()].filter((event) => event.queue === queue).map((event) => event.seq);
    return modes[queue] === "all" ? queued : queued.slice(0, 1);
  }

  private take(inputs: number[]): Queued[] {
    const taken = inputs.flatMap((seq) => this.pending.get(seq) ?? []);
    for (const seq of inputs) this.pending.delete(seq);

    return taken;
  }
}
