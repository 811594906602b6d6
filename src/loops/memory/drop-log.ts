// Reports a source as left out once, by the first request that lacks it, so that a journal grows linearly.

import type { DroppedSource, Source } from "../../core/request";

export class DropLog {
  private readonly reasons = new Map<string, DroppedSource["reason"]>();
  private readonly unreported: DroppedSource[] = [];

  drop({ key, kind, label, priority, tokens }: Source, reason: DroppedSource["reason"]): void {
    if (this.reasons.get(key) === reason) return;

    this.reasons.set(key, reason);
    this.unreported.push({ key, kind, label, priority, tokens, reason });
  }

  /** The source is being sent, so it would be news if it were dropped again. */
  restore({ key }: Source): void {
    this.reasons.delete(key);
  }

  takeUnreported(): DroppedSource[] {
    return this.unreported.splice(0);
  }
}
