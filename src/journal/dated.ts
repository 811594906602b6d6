// Values that change over a run, found by the cursor in logarithmic time.

export interface Dated {
  seq: number;
}

/** The place of the last entry at or before `seq`, or -1. */
export function indexAt(entries: readonly Dated[], seq: number): number {
  let low = 0;
  let high = entries.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((entries[middle] as Dated).seq <= seq) low = middle + 1;
    else high = middle;
  }

  return low - 1;
}

export function latestAt<Entry extends Dated>(entries: readonly Entry[], seq: number): Entry | undefined {
  // A run that is being written asks for little else than the last.
  const last = entries.at(-1);
  return !last || last.seq <= seq ? last : entries[indexAt(entries, seq)];
}

/** One value for each lane, through all its changes. */
export class LaneHistory<Value> {
  private readonly lanes = new Map<string, (Dated & { value: Value })[]>();

  at(seq: number, lane: string): (Dated & { value: Value }) | undefined {
    return latestAt(this.lanes.get(lane) ?? [], seq);
  }

  set(seq: number, lane: string, value: Value): void {
    const versions = this.lanes.get(lane) ?? [];
    this.lanes.set(lane, versions);
    versions.push({ seq, value });
  }
}
