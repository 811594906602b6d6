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

/** The latest to be left out come first. */
export function leftOut(view: RunView, turn: TurnView): DroppedSource[] {
  const seen = new Set(view.requests.at(turn.seq).sources.map(({ key }) => key));
  const dropped: DroppedSource[] = [];

  for (let each: TurnView | undefined = turn; each; each = each.previous) {
    const event = view.events[each.seq];
    for (const source of event?.type === "model.requested" ? (event.request.dropped ?? []) : []) {
      if (!seen.has(source.key)) dropped.push(source);
      seen.add(source.key);
    }
  }

  return dropped;
}
