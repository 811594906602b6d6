// Has the browser ask before the tab is closed or reloaded with work that is nowhere else.

import { hasRefusedWork } from "../controls/remembered";
import { hasUnsavedEdits } from "./kept";
import { useRun } from "./run";

export function askBeforeLosingWork(): void {
  addEventListener("beforeunload", (event) => {
    if (useRun.getState().hasUnsavedRuns || hasUnsavedEdits() || hasRefusedWork()) event.preventDefault();
  });
}
