// Which tab of the Context panel shows, and which file it is open at.

import { create } from "zustand";
import { showPanel } from "../playground/layout-store";

export const TABS = ["context", "request", "files", "tests", "terminal"] as const;

type Tab = (typeof TABS)[number];

export const useTab = create<{ tab: Tab; path?: string; line?: number }>(() => ({ tab: "context" }));

export function showTab(tab: Tab): void {
  useTab.setState({ tab });
}

export function showFile(path: string, line?: number): void {
  useTab.setState({ tab: "files", path, line });
  showPanel("context");
}
