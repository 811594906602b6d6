// The summary that stands for the start of a conversation, and the sources that it depends on.

import type { Source } from "../../core/request";

export class Coverage {
  summary?: Source;
  /** The index of the first exchange that comes after it. */
  end = 0;
  /** By key, whether each source that it covers was switched off when it was written, and so is not in it. */
  private readonly wasOff = new Map<string, boolean>();
  private checkedAgainst: readonly string[] = [];

  extend(summary: Source, end: number, keys: readonly string[], sourcesOff: readonly string[]): void {
    const off = new Set(sourcesOff);
    for (const key of [...keys, ...(this.summary ? [this.summary.key] : [])]) this.wasOff.set(key, off.has(key));

    this.summary = summary;
    this.end = end;
    this.checkedAgainst = sourcesOff;
  }

  holds({ key }: Source): boolean {
    return this.wasOff.get(key) === false;
  }

  /** Whether the summary tells of a source that is now switched off, or lacks one that is back on. */
  isOutdatedBy(sourcesOff: readonly string[]): boolean {
    if (!this.summary || sourcesOff === this.checkedAgainst) return false;

    const off = new Set(sourcesOff);
    const switched = [...this.checkedAgainst, ...sourcesOff];
    this.checkedAgainst = sourcesOff;

    return switched.some((key) => this.wasOff.get(key) === !off.has(key));
  }
}
