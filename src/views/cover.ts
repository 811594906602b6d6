// A run's cover: what its timeline and its last turns show at its end. It is small and is plain data, so it can be
// stored, and drawn while a long journal is still being read.

import type { Check } from "../core/checks";
import { indexAt, type Dated } from "../journal/dated";
import type { Imported, JournalEvent } from "../journal/events";
import { axisOf } from "./axis";
import { inView } from "./bars";
import type { Figures, RunView } from "./run-view";
import { ROWS, type Row, type Span } from "./spans";
import { outcomeOf, type Outcome } from "./standing";
import { stopViewOf, type StopView } from "./stop-problems";
import type { AgentView, CallView, Item, TurnView } from "./turns";

/** Enough of the shortest rows to fill a tall screen. */
const LAST_ROWS = 60;

export interface Cover {
  last: number;
  outcome: Outcome;
  figures: Figures;
  checks?: Check[];
  imported?: Imported;
  adoptedAt?: number;
  /** The numbers of the events at which the cursor stops. */
  moments: Uint32Array;
  /** As they are drawn by step, with the whole run in view. */
  tracks: Record<Row, Span[][]>;
  rowCount: number;
  currentRow: number;
  /** By their place in the whole list. */
  rows: Record<number, Item>;
  /** By number, the events that those rows begin with, and the stops among them. */
  events: Record<number, JournalEvent>;
  stops: Record<number, StopView>;
}

/** For a run that has stopped, and waits for nobody. */
export function coverOf(view: RunView): Cover {
  const { last, turns } = view;
  const rows = lastRows(turns.items);
  const events = rows.flatMap(([, { seq }]) => view.events[seq] ?? []);
  const stops = events.filter((event) => event.type === "run.stopped");

  return {
    last,
    outcome: outcomeOf(view),
    figures: view.figuresAt(last),
    checks: view.checks,
    imported: view.start.imported,
    adoptedAt: view.adoption?.seq,
    moments: new Uint32Array(view.moments.map(({ seq }) => seq)),
    tracks: drawnTracks(view),
    rowCount: turns.items.length,
    currentRow: view.rowAt(last),
    rows: Object.fromEntries(rows),
    events: Object.fromEntries(events.map((event) => [event.seq, event])),
    stops: Object.fromEntries(stops.map((event) => [event.seq, stopViewOf(view, event)])),
  };
}

/** Answers as the run's `RunView` does with the cursor at the end. It lacks whatever needs the whole journal. */
export class CoverView {
  readonly last: number;
  readonly checks?: Check[];
  readonly events: Record<number, JournalEvent>;
  readonly moments: Dated[];
  readonly spans: { tracks: Cover["tracks"] };
  readonly turns: { items: (Item | undefined)[]; waits: ReadonlySet<CallView> };

  constructor(readonly cover: Cover) {
    this.last = cover.last;
    this.checks = cover.checks;
    this.events = cover.events;
    this.moments = Array.from(cover.moments, (seq) => ({ seq }));
    this.spans = { tracks: cover.tracks };
    this.turns = { items: Object.assign(new Array<Item | undefined>(cover.rowCount), cover.rows), waits: new Set() };
  }

  importedAt(seq: number): Imported | undefined {
    return seq < (this.cover.adoptedAt ?? Infinity) ? this.cover.imported : undefined;
  }

  momentAt(seq: number): number {
    return indexAt(this.moments, seq);
  }

  figuresAt(): Figures {
    return this.cover.figures;
  }

  rowAt(): number {
    return this.cover.currentRow;
  }
}

function drawnTracks(view: RunView): Cover["tracks"] {
  const { placeOf } = axisOf(view, "byStep");
  const drawn = (spans: Span[]): Span[] => inView(spans, placeOf, view.last, view.last);

  return Object.fromEntries(ROWS.map((row) => [row, view.spans.tracks[row].map(drawn)])) as Cover["tracks"];
}

/** The row of a sub-agent's stop counts its turns, so it waits for the journal. */
function lastRows(items: Item[]): [number, Item][] {
  const first = Math.max(0, items.length - LAST_ROWS);

  return items
    .slice(first)
    .flatMap((item, at): [number, Item][] =>
      item.kind === "event" && item.event.type === "agent.stopped" ? [] : [[first + at, detached(item)]],
    );
}

/** Without its links to other turns, through which storing it would store the whole run. */
function detached(item: Item): Item {
  const within = detachedAgent(item.within);
  if (item.kind === "call") return { ...item, within, call: detachedCall(item.call) };
  if (item.kind !== "turn") return { ...item, within };

  return { ...detachedTurn(item), previous: item.previous && detachedTurn(item.previous) };
}

function detachedTurn(turn: TurnView): TurnView {
  return { ...turn, previous: undefined, within: detachedAgent(turn.within), calls: turn.calls.map(detachedCall) };
}

function detachedCall(call: CallView): CallView {
  return { ...call, turn: undefined, within: detachedAgent(call.within), agent: detachedAgent(call.agent) };
}

function detachedAgent(agent: AgentView | undefined): AgentView | undefined {
  return agent && { ...agent, within: detachedAgent(agent.within), turns: [], calls: [] };
}
