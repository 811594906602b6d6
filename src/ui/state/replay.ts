// Moves the cursor by itself through what has been recorded, with no model.

import { create } from "zustand";
import { hitsBreakpoint } from "../../journal/breakpoints";
import { useRoute } from "../app/router";
import { currentPlace } from "./address";
import { currentControls } from "./preferences";
import { momentFromCursor, moveTo, useRun } from "./run";

const MOMENT_MS = 350;

export const useReplay = create<{ replay?: "playing" | "paused" }>(() => ({}));

/** Where the replay has put the cursor. */
let head: { run?: string; at?: number } = {};
let timer: number | undefined;

// Any move but its own ends a replay.
useRoute.subscribe((route) => {
  const { run, at } = currentPlace(route) ?? {};
  if (run !== head.run || at !== head.at) enter(undefined);
});

/** From the cursor, or from the start if the cursor is at the end. */
export function playReplay(): void {
  advanceTo(useRun.getState().pinned ?? 0, "playing");
}

export function pauseReplay(): void {
  enter("paused");
}

function playOn(): void {
  const next = momentFromCursor(1);
  const event = useRun.getState().run?.view.events[next ?? -1];

  advanceTo(next, event && hitsBreakpoint(event, currentControls().breakpoints) ? "paused" : "playing");
}

function advanceTo(at: number | undefined, replay: "playing" | "paused"): void {
  head = { run: useRun.getState().run?.info.id, at };
  moveTo(at);
  enter(useRun.getState().pinned === undefined ? undefined : replay);
}

function enter(replay: "playing" | "paused" | undefined): void {
  clearTimeout(timer);
  if (replay === "playing") timer = window.setTimeout(playOn, MOMENT_MS / currentControls().speed);
  if (replay !== useReplay.getState().replay) useReplay.setState({ replay });
}
