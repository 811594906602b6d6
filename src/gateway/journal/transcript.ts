// The journal of all the traffic so far. It is written when someone reads it, so a mock that nobody watches is quick.

import type { Check } from "../../core/checks";
import type { JournalEvent } from "../../journal/events";
import type { Exchange } from "../exchange";
import type { Traffic } from "../traffic/traffic";
import { Transcriber } from "./transcriber";

export class Transcript {
  private current?: { revision: number; transcriber: Transcriber; written: number };

  constructor(
    private readonly traffic: Traffic,
    private readonly baseUrl: () => string,
  ) {}

  /** The list grows in place. It is another list, begun afresh, once the lanes have been revised. */
  get events(): JournalEvent[] {
    return this.catchUp().events;
  }

  seqOf(exchange: Exchange): number {
    return this.catchUp().seqOf(exchange);
  }

  end(checks: Check[]): void {
    this.catchUp().end(checks);
  }

  private catchUp(): Transcriber {
    const { main, revision, steps } = this.traffic;
    if (this.current?.revision !== revision)
      this.current = { revision, transcriber: new Transcriber({ main, baseUrl: this.baseUrl() }), written: 0 };

    const { transcriber, written } = this.current;
    for (const step of steps.slice(written)) transcriber.write(step);
    this.current.written = steps.length;

    return transcriber;
  }
}
