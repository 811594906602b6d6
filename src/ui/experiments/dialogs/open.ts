// Which of the workbench's dialogs is open.

import { create } from "zustand";
import { useRoute } from "../../app/router";

export type DialogChoice =
  | { name: "list" | "scenarios" | "checks" | "options" | "cases" | "export" | "summary" }
  | { name: "variant" | "versions"; index: number }
  | { name: "cell"; row: number; variant: number; repeat: number };

export const useDialog = create<{ open?: DialogChoice }>(() => ({}));

// A dialog belongs to the experiment that it was opened on.
useRoute.subscribe(({ screen, path }, before) => {
  if (screen !== before.screen || path[0] !== before.path[0]) closeDialog();
});

export function showDialog(open: DialogChoice): void {
  useDialog.setState({ open });
}

export function closeDialog(): void {
  useDialog.setState({ open: undefined });
}
