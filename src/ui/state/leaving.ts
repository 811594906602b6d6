// Has the browser ask before the tab is closed or reloaded with work that is nowhere else.

import { hasRefusedWork } from "../controls/remembered";
import { hasUnsavedDrafts } from "./draft";
import { useRun } from "./run";

export function askBeforeLosingWork(): void {
  addEventListener("beforeunload", (event) => {
    if (useRun.getState().hasUnsavedRuns || hasUnsavedDrafts() || hasRefusedWork()) event.preventDefault();
  });
}
