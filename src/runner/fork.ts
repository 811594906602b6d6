// A fork is a prefix of a run's events, plus one change.

import type { EventBody, JournalEvent } from "../core/events";
import type { FileEdit } from "../core/files";
import type { ForkChange } from "../core/fork";
import type { AssistantMessage } from "../core/messages";
import { ProblemError } from "../core/problem";
import { estimateUsage } from "../models/usage";
import type { RunView } from "../views/run-view";
import { replyOf } from "../views/turns";
import { checkedEditAfter } from "../workspace/edit";
import { problem } from "./problems";

export function forkJournal(view: RunView, cursor: number, change: ForkChange): JournalEvent[] {
  const { length, body } = cutFor(view, cursor, change);
  const prefix = view.events.slice(0, length);

  return body ? [...prefix, { seq: length, at: prefix.at(-1)?.at ?? 0, ...body }] : prefix;
}

interface Cut {
  length: number;
  body?: EventBody;
}

function cutFor(view: RunView, cursor: number, change: ForkChange): Cut {
  switch (change.kind) {
    case "reply":
      return editReply(view, cursor, change.message);
    case "result":
      return editResult(view, cursor, change);
    case "files":
      return editFiles(view, cursor, change.changes);
    case "settings":
      return { length: beforeTurn(view, cursor), body: { type: "settings.changed", patch: change.patch } };
    case "retry":
      return { length: beforeTurn(view, cursor) };
  }
}

function editReply(view: RunView, cursor: number, message: AssistantMessage): Cut {
  const turn = view.turnAt(cursor);
  if (!turn) throw new ProblemError(problem("fork_nothing_here"));

  const usage = estimateUsage(view.requests.at(turn.seq), message);
  const origin = replyOf(turn)?.origin ?? "human";
  return {
    length: Math.min(turn.ending?.seq ?? Infinity, cancelAfter(view, turn.seq)),
    body: {
      type: "model.replied",
      lane: turn.lane,
      of: turn.seq,
      message,
      usage,
      origin,
      truncated: false,
      ms: 0,
      edited: true,
    },
  };
}

/** The call's file changes and test results stay. Only what the model reads is new. */
function editResult(view: RunView, cursor: number, { content, isError }: { content: string; isError: boolean }): Cut {
  const event = view.events[cursor];
  if (event?.type !== "tool.finished") throw new ProblemError(problem("fork_nothing_here"));

  const { seq, at, problem: cause, ...result } = event;
  return { length: seq, body: { ...result, message: { ...result.message, content, isError }, edited: true } };
}

/** The cut may fall before the cursor. Edits that the user made in between are part of what they saw, so they stay. */
function editFiles(view: RunView, cursor: number, edit: FileEdit): Cut {
  const seen = view.events.slice(0, cursor + 1);
  const length = beforeStop(view, cursor);
  const earlier = seen.slice(length).flatMap((event) => (event.type === "files.changed" ? event.changes : []));

  return { length, body: { type: "files.changed", changes: [...earlier, ...checkedEditAfter(seen, edit)] } };
}

/** Settings reach a loop when a turn starts, so the cursor's own turn is made again. */
function beforeTurn(view: RunView, cursor: number): number {
  const turn = view.turnAt(cursor);
  if (!turn) return 1;

  const start = view.events.findLast(
    (event) => event.seq < turn.seq && event.type === "turn.started" && event.lane === turn.lane,
  );
  return start?.seq ?? turn.seq;
}

/** A fork that kept a cancel would stop again at once. */
function beforeStop(view: RunView, cursor: number): number {
  return Math.min(cursor + 1, cancelAfter(view, view.turnAt(cursor)?.seq ?? 0));
}

function cancelAfter({ events }: RunView, from: number): number {
  return events.find(({ seq, type }) => seq > from && type === "cancel.requested")?.seq ?? events.length;
}
