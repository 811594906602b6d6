// Lets Setup ask for the editor of the user's own loop.

import { create } from "zustand";
import { showPanel } from "../playground/layout-store";

/** It holds nothing. The Plan panel and the editor each listen for a change. */
export const useCodeAsked = create(() => ({}));

export function showCode(): void {
  showPanel("plan");
  useCodeAsked.setState({});
}
