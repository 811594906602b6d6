// Sends a run to the page in batches, never faster than the page takes them in.

import type { FileChange } from "../core/files";
import type { JournalEvent } from "../journal/events";
import type { SessionStatus, SessionUpdate } from "./exchange";

/** Few enough for the page to take in without a long task. */
const EVENTS_AN_UPDATE = 4000;
/** A script that ran further ahead of the page than this would make a pause or a cancel look late. */
const MOST_UNSENT = 600;

interface Source {
  events: readonly JournalEvent[];
  reverts?: FileChange[];
  /** Awaited before each update. */
  prepare(): Promise<void>;
  status(): SessionStatus;
  /** Resolves once the page has taken the update in. */
  send(update: SessionUpdate): Promise<void>;
}

export class Publisher {
  private sent = 0;
  private sending?: Promise<void>;
  private isDirty = false;
  private isOpening = true;
  private isClosed = false;

  constructor(private readonly source: Source) {}

  /** Resolves once the page has all that there is. */
  publish(): Promise<void> {
    this.isDirty = true;
    return (this.sending ??= this.flush());
  }

  /** Resolves at once, unless the page has fallen far behind. */
  async keepPace(): Promise<void> {
    if (this.source.events.length - this.sent > MOST_UNSENT) await this.sending;
  }

  close(): void {
    this.isClosed = true;
  }

  private async flush(): Promise<void> {
    try {
      do {
        await this.source.prepare();
        if (!this.isClosed) await this.source.send(this.nextUpdate());
      } while (this.isDirty && !this.isClosed);
    } finally {
      this.sending = undefined;
    }
  }

  private nextUpdate(): SessionUpdate {
    const events = this.source.events.slice(this.sent, this.sent + EVENTS_AN_UPDATE);
    const reverts = this.sent === 0 ? this.source.reverts : undefined;
    this.sent += events.length;
    this.isDirty = this.sent < this.source.events.length;
    this.isOpening &&= this.isDirty;

    const status = this.source.status();
    const state = this.isDirty ? "running" : status.state;
    return { ...status, state, reverts, json: JSON.stringify(events), isPartial: this.isOpening };
  }
}
