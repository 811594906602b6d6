// Choosing who answers, from any panel.

import type { ModelChoice } from "../../core/connection";
import { prefer, usePreferences } from "../state/preferences";
import { showSetupDialog } from "./dialogs";

/** Returns whether it was chosen. With no live model connected yet, it opens Connection instead. */
export function chooseModel(kind: ModelChoice["kind"]): boolean {
  const isAvailable = kind !== "live" || usePreferences.getState().connection.model !== "";
  if (isAvailable) prefer({ model: kind });
  else showSetupDialog("connection");

  return isAvailable;
}
