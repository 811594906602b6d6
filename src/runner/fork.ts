// A fork is a prefix of a run's events, plus one change.

import type { FileEdit } from "../core/files";
import type { ForkChange } from "../core/fork";
import { MAIN_LANE } from "../core/lanes";
import type { AssistantMessage } from "../core/messages";
import { ProblemError } from "../core/problem";
import { requireVariables } from "../engine/variables";
import { indexAt } from "../journal/dated";
import type { Input, JournalEvent, Sequel } from "../journal/events";
import { Journal } from "../journal/writer";
import { estimateUsage } from "../models/usage";
import type { RunView } from "../views/run-view";
import { endOf, replyOf } from "../views/turns";
import { checkedEditOfLanes } from "../workspace/edit";
import { adopt } from "./adopt";
import { problem } from "./problems";

export function forkJournal(view: RunView, cursor: number, change: ForkChange): JournalEvent[] {
  const { length, input, ending } = cutFor(view, cursor, change);
  const journal = new Journal(view.events.slice(0, length));

  if (ending) journal.writeSequel(ending.of, ending.body);
  if (ending && journal.importedAt(journal.last)) listSideCalls(journal);
  if (journal.importedAt(journal.last)) adopt(journal, view, length);
  if (input) journal.write(input);

  requireVariables(journal.scenarioAt(journal.last));
  return journal.events;
}

/** No loop takes over an outside agent's other lanes, so nothing else would list the calls of a reply edited there. */
function listSideCalls(journal: Journal): void {
  const edit = journal.events.at(-1);
  if (edit?.type !== "model.replied" || edit.lane === MAIN_LANE) return;

  for (const call of edit.message.calls) journal.writeEffect(edit.lane, { type: "tool.called", call });
}

/** How many events a fork keeps, and what comes next: a new ending for a call that is under way, or an input. */
interface Cut {
  length: number;
  ending?: { of: number; body: Sequel };
  input?: Input;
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
      return { length: beforeTurn(view, cursor), input: { type: "settings.changed", patch: change.patch } };
    case "retry":
      return { length: beforeTurn(view, cursor) };
  }
}

function editReply(view: RunView, cursor: number, message: AssistantMessage): Cut {
  const turn = view.turnAt(cursor);
  if (!turn) throw new ProblemError(problem("fork_nothing_here"));

  const usage = estimateUsage(view.requests.at(turn.seq), message);
  const origin = replyOf(turn)?.origin ?? "human";
  // An edit of a rule's reply uses up no entry of the script either.
  const rule = turn.ending?.rule;
  return {
    length: Math.min(turn.ending?.seq ?? Infinity, cancelAfter(view, turn.seq)),
    ending: {
      of: turn.seq,
      body: { type: "model.replied", message, usage, origin, truncated: false, ms: 0, rule, edited: true },
    },
  };
}

/** The call's file changes and test results stay. Only what the model reads is new. */
function editResult(view: RunView, cursor: number, { content, isError }: { content: string; isError: boolean }): Cut {
  const event = view.events[cursor];
  if (event?.type !== "tool.finished") throw new ProblemError(problem("fork_nothing_here"));

  const { seq, at, lane, of, problem: cause, ...result } = event;
  return {
    length: seq,
    ending: { of, body: { ...result, message: { ...result.message, content, isError }, edited: true } },
  };
}

/** The cut may fall before the cursor. Edits that the user made in between are part of what they saw, so they stay. */
function editFiles(view: RunView, cursor: number, edit: FileEdit): Cut {
  const seen = view.events.slice(0, cursor + 1);
  const length = importedRequestAfter(view, cursor) ?? beforeChecks(view, beforeStop(view, cursor));
  const earlier = seen.slice(length).flatMap((event) => (event.type === "files.changed" ? event.changes : []));

  return {
    length,
    input: { type: "files.changed", changes: [...earlier, ...checkedEditOfLanes(new Journal(seen).trees.open, edit)] },
  };
}

/** Settings reach a loop when a turn starts, so the cursor's own turn is made again. */
function beforeTurn(view: RunView, cursor: number): number {
  const turn = view.turnAt(cursor);
  if (!turn) return importedRequestAfter(view, cursor) ?? 1;

  // The loop that adopts an import starts a turn of its own, with all that this request held.
  if (view.importedAt(turn.seq)) return turn.seq;

  const start = view.events.findLast(
    (event) => event.seq < turn.seq && event.type === "turn.started" && event.lane === turn.lane,
  );
  return start?.seq ?? turn.seq;
}

/** Between two turns of an import, only the next request says all that the model had been told. */
function importedRequestAfter(view: RunView, cursor: number): number | undefined {
  const index = indexAt(view.turns.turns, cursor);
  const [turn, next] = [view.turns.turns[index], view.turns.turns[index + 1]];
  const isBetween = !turn || endOf(turn) <= cursor;

  return isBetween && next && view.importedAt(next.seq) ? next.seq : undefined;
}

/** A fork that kept a cancel would stop again at once. */
function beforeStop(view: RunView, cursor: number): number {
  return Math.min(cursor + 1, cancelAfter(view, view.turnAt(cursor)?.seq ?? 0));
}

/** Checks were made on the files as they were, so a fork that ends at their stop is checked afresh. */
function beforeChecks({ events }: RunView, length: number): number {
  const kept = events.slice(0, length);
  const roundStart = kept.findLastIndex(({ type }) => type === "input.queued");

  return kept.find(({ seq, type }) => seq > roundStart && type === "run.checked")?.seq ?? length;
}

function cancelAfter({ events }: RunView, from: number): number {
  return events.find(({ seq, type }) => seq > from && type === "cancel.requested")?.seq ?? events.length;
}
