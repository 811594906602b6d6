// The open run as the page knows it, and the cursor that every panel follows.

import { create } from "zustand";
import type { JournalEvent, LiveUpdate } from "../../core/events";
import { problemOf, type Problem } from "../../core/problem";
import type { RunInfo, SessionState, SessionUpdate } from "../../core/session";
import { indexAt } from "../../views/history";
import type { RunView } from "../../views/run-view";
import { loadAhead } from "../controls/lazy-ahead";

export interface OpenRun {
  info: RunInfo;
  /** Grows in place. The object that holds it is new at each update, which is what tells React. */
  view: RunView;
  state: SessionState;
  live: LiveUpdate[];
  asks: number[];
  problem?: Problem;
  unsaved?: Problem;
}

interface RunStore {
  run?: OpenRun;
  /** Absent while the cursor follows the latest event. */
  pinned?: number;
  /** The cursor is moving by itself through what has been recorded. */
  isPlaying: boolean;
  /** Why the latest command failed. */
  failure?: Problem;
  hasCrashed: boolean;
  /** Asked for, and not yet in effect. */
  pending?: "pause" | "fork";
}

export const useRun = create<RunStore>(() => ({ isPlaying: false, hasCrashed: false }));

let runCode: Promise<[typeof import("../../views/run-view"), void]> | undefined;

/** What it takes to show a run, none of which the first paint needs. */
export function loadRunCode(): NonNullable<typeof runCode> {
  return (runCode ??= Promise.all([import("../../views/run-view"), loadAhead()]));
}

const LONGEST_DRAW_MS = 150;

let opening: RunView | undefined;
let drawing: { run: OpenRun; done(): void } | undefined;

export async function receive({ json, isPartial, ...update }: SessionUpdate): Promise<void> {
  const [{ RunView }] = await loadRunCode();
  const events = JSON.parse(json) as JournalEvent[];
  const { run } = useRun.getState();
  const view =
    events[0]?.seq === 0 ? new RunView() : (opening ?? (run?.info.id === update.info.id ? run.view : undefined));
  for (const event of events) view?.add(event);

  opening = isPartial ? view : undefined;
  if (!view || isPartial) return;

  const { pending } = useRun.getState();
  const isPaused = pending === "pause" && update.state !== "running";
  const next = { ...update, view };
  useRun.setState({ run: next, pending: isPaused ? undefined : pending });

  // The Worker sends nothing until this resolves, so an update is never dropped half-drawn for the next.
  if (update.state === "running") {
    await new Promise<void>((done) => {
      drawing = { run: next, done };
      setTimeout(done, LONGEST_DRAW_MS);
    });
  }
}

/** Says that a run is on screen. With none, says that nothing more need be waited for. */
export function markDrawn(run?: OpenRun): void {
  if (!run || run === drawing?.run) drawing?.done();
}

export function cursorOf({ run, pinned }: RunStore): number {
  return Math.min(pinned ?? Infinity, run?.view.last ?? 0);
}

export function moveTo(seq: number | undefined): void {
  const last = useRun.getState().run?.view.last ?? 0;
  useRun.setState({ pinned: seq === undefined || seq >= last ? undefined : Math.max(0, seq), isPlaying: false });
}

/** The event `count` moments from the cursor, if the run has one. */
export function momentFromCursor(count: number): number | undefined {
  const store = useRun.getState();
  const moments = store.run?.view.moments ?? [];

  return moments[indexAt(moments, cursorOf(store)) + count]?.seq;
}

/** Shows a command's failure, since most are started by a click that awaits nothing. */
export function attempt(command: Promise<unknown>): void {
  void succeeds(command);
}

export async function succeeds(command: Promise<unknown>): Promise<boolean> {
  useRun.setState({ failure: undefined });

  try {
    await command;
    return true;
  } catch (error) {
    useRun.setState({ failure: problemOf(error) });
    return false;
  }
}
