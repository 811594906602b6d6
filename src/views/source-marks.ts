// What a run has done on each line of its loop's source, as far as the cursor.

import { MAIN_LANE } from "../core/lanes";
import type { Problem } from "../core/problem";
import { indexAt } from "../journal/dated";
import type { JournalEvent } from "../journal/events";
import { phaseAt, type Phase } from "./phases";
import type { RunView } from "./run-view";

/** What can be counted beside a line. */
export type Act = "request" | "reply" | "call" | "log" | "note" | "plan";

export interface SourceMarks {
  /** The line at the cursor. With `nth`, the cursor is at the line's `count`th act of that kind. */
  lit?: { line: number; nth?: { act: Act; count: number } };
  counts: Map<number, Partial<Record<Act, number>>>;
  /** The error that ended the run, once the cursor has reached it. */
  failure?: { line: number; problem: Problem };
}

/** For a built-in loop, whose events name no line: the line that performs each phase. */
export type PhaseLines = Record<Phase, number>;

const NOTES: Record<string, Act | undefined> = { "code.log": "log", "code.note": "note", plan: "plan" };

/** By line and act, the events that are such an act. */
type Acts = Map<number, Map<Act, JournalEvent[]>>;

/** Kept as a run grows, so that moving the cursor counts nothing again. */
const sorted = new WeakMap<RunView, { phaseLines?: PhaseLines; acts: Acts; length: number }>();

export function sourceMarks(view: RunView, cursor: number, phaseLines?: PhaseLines): SourceMarks {
  const event = latestOfLoop(view, cursor);
  const acts = actsIn(view, phaseLines);
  const counts = countsAt(acts, cursor);

  if (!event) return { counts };
  if (event.type === "run.stopped") return { counts, failure: failureOf(event.stop.problem, event.stop.reason) };

  const phase = isOfThisLoop(view, event) && phaseOfLoop(view, cursor);
  const ownLine = lineBehind(view, event, phaseLines);
  const line = phaseLines ? phase && phaseLines[phase] : ownLine;
  if (!line) return { counts };

  return { counts, lit: { line, nth: line === ownLine ? nthOf(view, event, acts.get(line)) : undefined } };
}

function actsIn(view: RunView, phaseLines?: PhaseLines): Acts {
  const known = sorted.get(view);
  const { acts, length } = known && known.phaseLines === phaseLines ? known : { acts: new Map() as Acts, length: 0 };

  for (const event of view.events.slice(length)) {
    const act = actOf(event);
    const line = act && lineBehind(view, event, phaseLines);
    if (!line) continue;

    const ofLine = acts.get(line) ?? new Map<Act, JournalEvent[]>();
    const alike = ofLine.get(act) ?? [];
    alike.push(event);
    acts.set(line, ofLine.set(act, alike));
  }

  sorted.set(view, { phaseLines, acts, length: view.events.length });
  return acts;
}

function countsAt(acts: Acts, cursor: number): SourceMarks["counts"] {
  const counts: SourceMarks["counts"] = new Map();

  for (const [line, ofLine] of acts) {
    for (const [act, events] of ofLine) {
      const count = indexAt(events, cursor) + 1;
      if (count > 0) counts.set(line, { ...counts.get(line), [act]: count });
    }
  }
  return counts;
}

/** The phase of the run's own loop. It has none once it has stopped, or while another lane is at work. */
export function phaseOfLoop(view: RunView, cursor: number): Phase | undefined {
  const event = latestOfLoop(view, cursor);
  return event && isInCycle(view, event) ? phaseAt(view, event.seq) : undefined;
}

/** An input, such as an edited setting, leaves the loop where it was. So does a look at the user's messages. */
function latestOfLoop({ events }: RunView, cursor: number): JournalEvent | undefined {
  for (let seq = cursor; seq >= 0; seq -= 1) {
    const event = events[seq];
    if (event && "lane" in event && event.type !== "turn.started" && event.type !== "inbox.checked") return event;
  }
  return undefined;
}

function actOf(event: JournalEvent): Act | undefined {
  if (event.type === "model.requested") return "request";
  if (event.type === "model.replied") return "reply";
  if (event.type === "tool.called") return "call";

  return event.type === "note" ? NOTES[event.note.kind] : undefined;
}

function effectOf({ events }: RunView, event: JournalEvent): JournalEvent {
  return "of" in event ? (events[event.of] ?? event) : event;
}

/** Another lane may run other code, and another agent made what was imported. */
function isOfThisLoop(view: RunView, event: JournalEvent): boolean {
  return view.laneAt(event.seq) === MAIN_LANE && !view.importedAt(event.seq);
}

/** A reflection or a summary is asked for on no marked line. */
function isInCycle(view: RunView, event: JournalEvent): boolean {
  const turn = view.turnAt(event.seq);
  return view.laneAt(event.seq) === MAIN_LANE && turn?.role === "turn" && turn.lane === MAIN_LANE;
}

function lineBehind(view: RunView, event: JournalEvent, phaseLines?: PhaseLines): number | undefined {
  if (!isOfThisLoop(view, event)) return undefined;
  const effect = effectOf(view, event);

  if (effect.type === "model.requested")
    return phaseLines && effect.request.role === "turn" ? phaseLines.reply : effect.request.line;
  if (effect.type === "tool.called") return phaseLines?.execute ?? effect.line;

  return effect.type === "note" ? effect.line : undefined;
}

/** Counted in the order of asking, so that a result has the number of its call even if it came back early. */
function nthOf(
  view: RunView,
  event: JournalEvent,
  ofLine: Map<Act, JournalEvent[]> | undefined,
): { act: Act; count: number } | undefined {
  const effect = effectOf(view, event);
  const act = actOf(effect);
  if (!act) return undefined;

  return { act: actOf(event) ?? act, count: indexAt(ofLine?.get(act) ?? [], effect.seq) + 1 };
}

function failureOf(problem: Problem | undefined, reason: string): SourceMarks["failure"] {
  const line = problem?.params.line;
  return problem && reason === "code_error" && typeof line === "number" ? { line, problem } : undefined;
}
