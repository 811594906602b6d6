// Which tab of the Context panel shows, and which file it is open at.

import { create } from "zustand";
import { showPanel } from "../playground/layout-store";

export const TABS = ["context", "request", "files", "tests", "terminal"] as const;

export const useTab = create<{ tab: (typeof TABS)[number]; path?: string; line?: number }>(() => ({ tab: "context" }));

export function showFile(path: string, line?: number): void {
  useTab.setState({ tab: "files", path, line });
  showPanel("context");
}
