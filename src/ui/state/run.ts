// The open run as the page knows it, and the cursor that every panel follows.

import { create } from "zustand";
import type { FileChange } from "../../core/files";
import { indexAt } from "../../journal/dated";
import type { JournalEvent } from "../../journal/events";
import type { CoverView } from "../../views/cover";
import type { RunView } from "../../views/run-view";
import type { SessionStatus, SessionUpdate } from "../../worker/exchange";
import { useRoute } from "../app/router";
import { amend, currentPlace } from "./address";
import { loadRunCode, untilDrawn } from "./drawing";
import { forgetUnfinished, unsavedOwnersFor } from "./unfinished";
import { worker } from "./worker";

export interface OpenRun extends SessionStatus {
  /** Grows in place. The object that holds it is new at each update, which is what tells React. */
  view: RunView;
  /** The changes that turn its first files back into those that were imported. */
  reverts?: FileChange[];
}

interface RunStore {
  run?: OpenRun;
  /** Shown in place of a long run until all of it has come. Nothing can be done with it, and there is no `run` yet. */
  cover?: { id: string; view: CoverView };
  /** The address's cursor, which is absent while it follows the latest event. */
  pinned?: number;
  hasCrashed: boolean;
  /** The Worker has a run, open or not, that storage has refused. */
  hasUnsavedRuns: boolean;
}

export const useRun = create<RunStore>(() => ({ hasCrashed: false, hasUnsavedRuns: false }));

/** The run that the Worker was last told to open, and what has come of it. */
let opened: Partial<Pick<OpenRun, "view" | "reverts">> & { id?: string; hasFailed?: boolean } = {};

worker.listen({
  onUpdate: receive,
  onUnsavedRuns: (hasUnsavedRuns) => useRun.setState({ hasUnsavedRuns }),
  onCrash: () => useRun.setState({ hasCrashed: true }),
});

useRoute.subscribe(() =>
  useRun.setState(({ run, cover }) => ({ pinned: pinnedIn(run), cover: isAtEndOf(cover?.id) ? cover : undefined })),
);

/** With no id, closes the open run. Only follow.ts calls this: to open a run, go to its address. */
export async function openRun(id: string | undefined): Promise<void> {
  const { run, hasCrashed } = useRun.getState();
  if (id === opened.id && id === run?.info.id && !run?.isDeleted) return;

  opened = { id };
  if (id) void showCover(id);
  else hideRun();
  if (hasCrashed) useRun.setState({ hasCrashed: false, hasUnsavedRuns: false });

  await worker
    .ask((it) => it.openRun(id))
    .catch((error: unknown) => {
      opened.hasFailed = true;
      hideRun();
      throw error;
    });
}

/** For a new Worker, which has nothing open. */
export function reopenRun(id: string | undefined): Promise<void> {
  opened = { id: "" };
  return openRun(id);
}

export function hideRun(): void {
  useRun.setState({ run: undefined, cover: undefined, pinned: undefined });
}

export async function deleteRun(id: string): Promise<void> {
  await worker.ask((it) => it.deleteRun(id));
  for (const owner of [id, ...unsavedOwnersFor(id)]) forgetUnfinished(owner);
  if (useRun.getState().run?.info.id === id) hideRun();
  if (currentPlace()?.run === id) amend({ run: undefined });
}

async function receive({ json, isPartial, reverts, ...status }: SessionUpdate): Promise<void> {
  const [{ RunView }, { keepCover }] = await loadRunCode();
  if (status.info.id !== opened.id) return;

  const events = JSON.parse(json) as JournalEvent[];
  if (events[0]?.seq === 0) opened = { id: opened.id, view: new RunView(), reverts };

  const { view } = opened;
  for (const event of events) view?.add(event);
  // The latest request is rebuilt through all before it, which in one go would be a long task.
  if (view && isPartial) view.readRequests();
  if (!view || isPartial) return;

  const run = { ...status, view, reverts: opened.reverts };
  useRun.setState({ run, cover: undefined, pinned: pinnedIn(run) });
  keepCover(run).catch(() => {});
  if (status.state === "running") await untilDrawn(run);
}

/** A cover only saves time, so a failure to read or store one is never reported. */
async function showCover(id: string): Promise<void> {
  const finding = import("./covers").then(({ findCover }) => findCover(id));
  const [view] = await Promise.all([finding, loadRunCode()]).catch(() => []);
  const isAwaited = opened.id === id && !opened.hasFailed && useRun.getState().run?.info.id !== id;

  if (view && isAwaited && isAtEndOf(id)) useRun.setState({ run: undefined, cover: { id, view }, pinned: undefined });
}

function isAtEndOf(id: string | undefined): boolean {
  const place = currentPlace();
  return place?.run === id && place?.at === undefined;
}

/** While the address names another screen or run, the cursor stays where it was. */
function pinnedIn(run: OpenRun | undefined): number | undefined {
  const place = currentPlace();
  return run && (place?.run === run.info.id ? place.at : useRun.getState().pinned);
}

export function cursorOf({ run, pinned }: RunStore): number {
  return Math.min(pinned ?? Infinity, run?.view.last ?? 0);
}

export function moveTo(seq: number | undefined): void {
  const { run } = useRun.getState();
  if (!run || run.info.id !== currentPlace()?.run) return;

  amend({ at: seq === undefined || seq >= run.view.last ? undefined : Math.max(0, seq) });
}

/** The event `count` moments from the cursor, if the run has one. */
export function momentFromCursor(count: number): number | undefined {
  const store = useRun.getState();
  const moments = store.run?.view.moments ?? [];

  return moments[indexAt(moments, cursorOf(store)) + count]?.seq;
}
