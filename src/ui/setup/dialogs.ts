// Which of Setup's dialogs is open. Other panels can ask for one too.

import { create } from "zustand";

export type SetupDialog = "yaml" | "connection" | "prompts" | "tools" | "script" | "hooks";

export const useSetupDialog = create<{ open?: SetupDialog }>(() => ({}));

export function showSetupDialog(open: SetupDialog | undefined): void {
  useSetupDialog.setState({ open });
}
