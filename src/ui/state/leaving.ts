// Has the browser ask before the tab is closed or reloaded with work that is nowhere else.

import { useRefused } from "../controls/remembered";
import { hasUnsavedDrafts } from "./draft";
import { useRun } from "./run";

export function askBeforeLosingWork(): void {
  addEventListener("beforeunload", (event) => {
    const isForgetting = Object.values(useRefused.getState()).includes(true);
    if (useRun.getState().hasUnsavedRuns || hasUnsavedDrafts() || isForgetting) event.preventDefault();
  });
}
