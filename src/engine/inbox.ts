// What the user has typed and the loop has not yet taken.

import type { EventOf, JournalEvent, Queue } from "../core/events";
import type { Settings } from "../core/settings";

export class Inbox {
  private readonly pending = new Map<number, EventOf<"input.queued">>();

  observe(event: JournalEvent): void {
    if (event.type === "input.queued") this.pending.set(event.seq, event);
    if (event.type === "input.withdrawn") this.pending.delete(event.input);
    if (event.type === "turn.started") for (const seq of event.inputs) this.pending.delete(seq);
    if (event.type === "run.stopped") this.pending.clear();
  }

  get isEmpty(): boolean {
    return this.pending.size === 0;
  }

  has(seq: number): boolean {
    return this.pending.has(seq);
  }

  /** The events to deliver now. Follow-ups wait until the loop is idle and there is no steering. */
  due(modes: Settings["queues"], idle: boolean): number[] {
    if (this.isEmpty) return [];

    const steering = this.from("steer", modes);
    return steering.length === 0 && idle ? this.from("followUp", modes) : steering;
  }

  private from(queue: Queue, modes: Settings["queues"]): number[] {
    const queued = [...this.pending.values()].filter((event) => event.queue === queue).map((event) => event.seq);
    return modes[queue] === "all" ? queued : queued.slice(0, 1);
  }
}
