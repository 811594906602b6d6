// What the model reads at one moment of a run: a request that was sent, or the next one as far as it has been put together.

import { sameSource, type ModelRequest, type Source } from "../core/request";
import type { RunView } from "./run-view";
import type { TurnView } from "./turns";

export interface Reading {
  /** The turn that sends the request. */
  turn: TurnView;
  request: ModelRequest;
  /** The sources that the request before it did not have. A conversation's first request has none. */
  added: ReadonlySet<Source>;
  /** Whether the request is yet to be sent. */
  isAhead: boolean;
}

export function readingAt(view: RunView, cursor: number): Reading | undefined {
  const turn = view.turnAt(cursor);
  if (!turn) return undefined;

  const next = cursor > (turn.ending?.seq ?? Infinity) ? successorOf(view, turn) : undefined;
  if (!next) return readingOf(view, turn);

  const whole = { ...readingOf(view, next), isAhead: true };
  const awaited = view.events
    .slice(cursor + 1, next.seq)
    .filter((event) => "message" in event && (!("lane" in event) || event.lane === turn.lane));
  if (awaited.length === 0) return whole;

  const arrived = [...whole.added].filter((source) => hasArrived(source, turn, cursor));
  const sent = view.requests.at(turn.seq);

  return { ...whole, request: { ...sent, sources: [...sent.sources, ...arrived] }, added: new Set(arrived) };
}

export function readingOf(view: RunView, turn: TurnView): Reading {
  const before = turn.previous && view.requests.at(turn.previous.seq).sources;
  const request = view.requests.at(turn.seq);

  return { turn, request, added: new Set(before ? addedTo(before, request.sources) : []), isAhead: false };
}

/** A planner's or a summary's request goes on only if its reply was refused. Any later one is about other work. */
function successorOf({ turns }: RunView, turn: TurnView): TurnView | undefined {
  return turn.role === "turn" || turn.refusal ? turns.turns.find(({ previous }) => previous === turn) : undefined;
}

function addedTo(before: readonly Source[], sources: readonly Source[]): Source[] {
  const byKey = new Map(before.map((source) => [source.key, source]));

  return sources.filter((source) => {
    const known = byKey.get(source.key);
    return !known || !sameSource(known, source);
  });
}

/** A user's own loop may send a result in any role, and then it cannot be told which call it answers. */
function hasArrived({ kind, message }: Source, { calls }: TurnView, cursor: number): boolean {
  const open = calls.filter(({ finished }) => !finished || finished.seq > cursor);
  if (message.role === "tool") return !open.some(({ call }) => call.id === message.callId);

  return kind === "reply" || (kind === "result" && open.length === 0);
}
