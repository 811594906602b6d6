// Which of Setup's dialogs is open. Other panels can ask for one too.

import { create } from "zustand";
import { useDraft } from "../state/draft";

export type SetupDialog = "yaml" | "connection" | "browserModel" | "prompts" | "tools" | "script" | "checks" | "hooks";

export const useSetupDialog = create<{ open?: SetupDialog }>(() => ({}));

// A dialog belongs to the scenario that it was opened on.
useDraft.subscribe(({ id }, before) => id !== before.id && showSetupDialog(undefined));

export function showSetupDialog(open: SetupDialog | undefined): void {
  useSetupDialog.setState({ open });
}
