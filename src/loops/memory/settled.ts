// The exchanges that can no longer change, laid end to end with running totals, so that many are taken at one go.

import { tokensOf, type Source } from "../../core/request";

/** Exchanges in a row, from the one at `start`. */
export interface Stretch {
  start: number;
  sources: readonly Source[];
  tokens: number;
}

/** How much comes before an exchange. */
interface Totals {
  sources: number;
  tokens: number;
}

export class Settled {
  private readonly sources: Source[] = [];
  private readonly totals: Totals[] = [{ sources: 0, tokens: 0 }];

  /** The number of exchanges. */
  get length(): number {
    return this.totals.length - 1;
  }

  add(exchange: readonly Source[]): void {
    const tokens = this.before(this.length).tokens + tokensOf(exchange);

    this.sources.push(...exchange);
    this.totals.push({ sources: this.sources.length, tokens });
  }

  /** The most that fit the room of the exchanges from `first` up to `end`. The oldest are left out. */
  newestWithin(room: number, first: number, end: number): Stretch | undefined {
    if (end > this.length) return undefined;

    const tokensFrom = (index: number): number => this.before(end).tokens - this.before(index).tokens;
    let start = first;
    while (start < end && tokensFrom(start) > room) start += 1;
    if (start >= end) return undefined;

    const sources = this.sources.slice(this.before(start).sources, this.before(end).sources);
    return { start, sources, tokens: tokensFrom(start) };
  }

  private before(index: number): Totals {
    return this.totals[index] as Totals;
  }
}
