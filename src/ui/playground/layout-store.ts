// How the playground's panels are arranged, remembered between visits.

import { create } from "zustand";
import { remembered } from "../controls/remembered";
import { useDraft } from "../state/draft";

export const panelIds = ["setup", "turns", "plan", "context", "timeline"] as const;
export type PanelId = (typeof panelIds)[number];

/** Percentages of the whole layout. The limits leave room for the panels that take what remains. */
export const splits = {
  setup: { initial: 19, min: 12, max: 30 },
  /** Setup's width while its prompt is large. */
  prompt: { initial: 46, min: 25, max: 70 },
  context: { initial: 39, min: 22, max: 52 },
  plan: { initial: 30, min: 10, max: 50 },
  timeline: { initial: 23, min: 8, max: 42 },
};
export type SplitId = keyof typeof splits;

/** Room for three steps side by side. It follows the loop, so that no button moves during a run. */
const TIMELINE_WITH_LANES = 33;

interface Layout {
  maximised?: PanelId;
  /** The panel that shows on a narrow screen. */
  tab: PanelId;
}

/** Not remembered, so that a visit always starts with every panel in view. */
export const useLayout = create<Layout>(() => ({ tab: "turns" }));

interface Splits {
  sizes: Partial<Record<SplitId, number>>;
  /** Setup and the turns share the screen, and the system prompt fills Setup. */
  isPromptLarge?: boolean;
}

const useSplits = remembered<Splits>("layout", { sizes: {} });

export function useIsPromptLarge(): boolean {
  return useSplits(({ isPromptLarge }) => isPromptLarge === true);
}

export function enlargePrompt(isPromptLarge: boolean): void {
  useSplits.setState({ isPromptLarge });
  maximise(undefined);
}

export function useSizes(): (id: SplitId) => number {
  const { sizes } = useSplits();
  const hasLanes = useDraft(({ scenario }) => scenario?.loop === "plan-execute");

  return (id) => {
    const { initial, min, max } = splits[id];
    return Math.min(Math.max(sizes[id] ?? (hasLanes && id === "timeline" ? TIMELINE_WITH_LANES : initial), min), max);
  };
}

export function resize(id: SplitId, size: number | undefined): void {
  useSplits.setState(({ sizes }) => ({ sizes: { ...sizes, [id]: size } }));
}

export function maximise(id: PanelId | undefined): void {
  useLayout.setState({ maximised: id });
}

/** Brings a panel into view, if a tab, another maximised panel or a large prompt hides it. */
export function showPanel(id: PanelId): void {
  if (id !== "setup" && id !== "turns" && useSplits.getState().isPromptLarge) enlargePrompt(false);
  showTab(id);
}

export function showTab(id: PanelId): void {
  useLayout.setState(({ maximised }) => ({ tab: id, maximised: maximised === id ? id : undefined }));
}
