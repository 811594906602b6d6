// The rows of the Context panel: what one request held, what was new, and what was left out.

import { sameSource, type DroppedSource, type ModelRequest, type Source } from "../core/request";
import type { RunView } from "./run-view";
import type { TurnView } from "./turns";

export interface SourceRow {
  source: Source;
  change?: "new" | "changed";
}

export function sourceRows(view: RunView, turn: TurnView): { request: ModelRequest; rows: SourceRow[] } {
  const before = turn.previous && new Map(view.requests.at(turn.previous.seq).sources.map((each) => [each.key, each]));
  const request = view.requests.at(turn.seq);

  const rows = request.sources.map((source): SourceRow => {
    const old = before?.get(source.key);
    if (!before || (old && sameSource(old, source))) return { source };

    return { source, change: old ? "changed" : "new" };
  });

  return { request, rows };
}

interface Drop {
  source: DroppedSource;
  /** The place in the log at which the same source is next left out. */
  renewedAt: number;
}

/** All that a thread's requests have left out, oldest first. */
interface DropLog {
  entries: Drop[];
  latest: Map<string, Drop>;
}

/** How far its thread's log had come at each turn. Kept, so that moving the cursor does not walk the run again. */
const logged = new WeakMap<TurnView, { log: DropLog; length: number }>();

/** The latest to be left out come first. */
export function leftOut(view: RunView, turn: TurnView): DroppedSource[] {
  const sent = new Set(view.requests.at(turn.seq).sources.map(({ key }) => key));
  const { log, length } = logUpTo(view, turn);
  const dropped: DroppedSource[] = [];

  for (let at = length - 1; at >= 0; at -= 1) {
    const { source, renewedAt } = log.entries[at] as Drop;
    if (renewedAt >= length && !sent.has(source.key)) dropped.push(source);
  }

  return dropped;
}

function logUpTo(view: RunView, turn: TurnView): { log: DropLog; length: number } {
  const unlogged: TurnView[] = [];
  let last: TurnView | undefined = turn;
  for (; last && !logged.has(last); last = last.previous) unlogged.push(last);

  let known = (last && logged.get(last)) ?? { log: { entries: [], latest: new Map() }, length: 0 };
  for (const each of unlogged.reverse()) {
    const { log } = known;
    const event = view.events[each.seq];
    if (event?.type === "model.requested") event.request.dropped?.toReversed().forEach((source) => add(log, source));

    known = { log, length: log.entries.length };
    logged.set(each, known);
  }

  return known;
}

function add({ entries, latest }: DropLog, source: DroppedSource): void {
  const entry = { source, renewedAt: Infinity };
  const earlier = latest.get(source.key);
  if (earlier) earlier.renewedAt = entries.length;

  entries.push(entry);
  latest.set(source.key, entry);
}
