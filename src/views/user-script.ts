// What the user did in a run, in the terms of a scenario's `user` list.

import type { FileChange } from "../core/files";
import { MAIN_LANE } from "../core/lanes";
import type { SettingsPatch, UserEntry } from "../core/scenario";
import type { EventOf, JournalEvent } from "../journal/events";
import type { RunView } from "./run-view";
import type { TurnView } from "./turns";

/** Settings that changed before this are the scenario's own. The user's script makes the later changes. */
export function firstRequest({ turns, last }: RunView): number {
  return turns.turns[0]?.seq ?? last;
}

/** An import numbers its sources in its own way, so in a fresh run its keys would name others. */
export function withoutImportedKeys<Settings extends SettingsPatch>(view: RunView, settings: Settings): Settings {
  const { sourcesOff, ...others } = settings;
  return view.start.imported ? (others as Settings) : settings;
}

export function userEntries(view: RunView): UserEntry[] {
  const unheard = unheardInputs(view);
  const cancelled = view.turns.turns.filter(({ role, ending }) => role === "turn" && isCancel(ending));
  let stop: EventOf<"run.stopped"> | undefined;

  return view.events.flatMap((event): UserEntry[] => {
    if (event.type === "run.stopped") stop = event;
    if (event.type === "settings.changed") return changeEntry(view, event, cancelled);
    if (event.type === "question.answered") return [{ answer: event.answer, ...laneOf(event) }];
    if (event.type === "approval.answered")
      return [{ ...(event.approved ? { approve: true } : { deny: event.reason ?? "" }), ...laneOf(event) }];
    if (event.type !== "input.queued" || unheard.has(event.seq) || !event.message.content) return [];

    const entry = messageEntry(view, event, cancelled, stop);
    stop = undefined;
    return [entry];
  });
}

/** A script cannot edit files as the user did. Where the agent had not yet touched one, the edit is made from the start. */
export function userEdits(view: RunView): { early: FileChange[]; late: Set<string> } {
  const touched = new Set<string>();
  const early: FileChange[] = [];
  const late = new Set<string>();

  for (const event of view.events) {
    if (event.type === "tool.finished") for (const { path } of event.changes ?? []) touched.add(path);

    for (const change of event.type === "files.changed" ? event.changes : []) {
      if (touched.has(change.path)) late.add(change.path);
      else early.push(change);
    }
  }

  return { early, late };
}

/** Those that were taken back, or that a cancel dropped. A script has no cancel, so it would deliver them. */
function unheardInputs({ events, turns }: RunView): Set<number> {
  const withdrawn = events.flatMap((event) => (event.type === "input.withdrawn" ? event.input : []));
  const dropped = turns.items.flatMap((item) =>
    item.kind === "input" && isCancel(events[item.seq]) ? item.input.seq : [],
  );

  return new Set([...withdrawn, ...dropped]);
}

/** The scripted run does not stop where this one was cancelled, so the message that continued it steers instead. */
function messageEntry(
  view: RunView,
  { seq, queue, message }: EventOf<"input.queued">,
  cancelled: TurnView[],
  stop?: JournalEvent,
): UserEntry {
  if (stop && !isCancel(stop)) return { continue: message.content };

  const turn = view.totalsAt(seq).steps - cancelled.filter((each) => each.seq < seq).length;
  return { [stop ? "steer" : queue]: message.content, turn };
}

/** A change is scripted to come just before the next turn that started, in whichever lane that was. */
function changeEntry(view: RunView, { seq, patch }: EventOf<"settings.changed">, cancelled: TurnView[]): UserEntry[] {
  const starts = view.events.filter((event) => event.type === "turn.started");
  const next = starts.find((start) => start.seq > seq);
  const change = withoutImportedKeys(view, patch);
  if (!next || seq < firstRequest(view) || Object.keys(change).length === 0) return [];

  // An import's fork starts its first turn again, so there the requests are counted.
  const started = view.start.imported
    ? view.totalsAt(seq).steps
    : starts.filter((start) => start.lane === next.lane && start.seq < seq).length;
  const unscripted = cancelled.filter((turn) => turn.lane === next.lane && turn.seq < seq);

  return [{ change, turn: started - unscripted.length, ...laneOf(next) }];
}

export function isCancel(event: JournalEvent | undefined): boolean {
  return event !== undefined && "stop" in event && event.stop.reason === "cancelled";
}

function laneOf({ lane }: { lane: string }): { lane?: string } {
  return lane === MAIN_LANE ? {} : { lane };
}
