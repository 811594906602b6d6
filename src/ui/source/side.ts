// Whether the Plan panel shows an own loop's plan or its code. Setup can ask for the code too.

import { create } from "zustand";
import type { RunView } from "../../views/run-view";
import { showPanel } from "../playground/layout-store";
import { useRun } from "../state/run";

export type Side = "plan" | "code";

interface Choice {
  side?: Side;
  /** A choice lasts as long as the run that it was made in. */
  view?: RunView;
  /** How often Setup has asked for the editor, which then takes the focus. */
  asked: number;
}

export const useSide = create<Choice>(() => ({ asked: 0 }));

export function chooseSide(side: Side, view: RunView | undefined): void {
  useSide.setState({ side, view });
}

export function showCode(): void {
  showPanel("plan");
  useSide.setState(({ asked }) => ({ side: "code", view: useRun.getState().run?.view, asked: asked + 1 }));
}
