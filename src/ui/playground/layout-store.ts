// How the playground's panels are arranged, remembered between visits.

import { create } from "zustand";
import { remembered } from "../controls/remembered";
import { OWN_LOOP, useDraft } from "../state/draft";

export const panelIds = ["setup", "turns", "plan", "context", "timeline"] as const;
export type PanelId = (typeof panelIds)[number];

/** Percentages of the whole layout. The limits leave room for the panels that take what remains. */
export const splits = {
  setup: { initial: 19, min: 12, max: 30 },
  /** Setup's width while its prompt is large. */
  prompt: { initial: 46, min: 25, max: 70 },
  context: { initial: 39, min: 22, max: 52 },
  plan: { initial: 30, min: 10, max: 50 },
  /** With the user's own loop: the editor's width, and the height of the turns beside it. */
  code: { initial: 48, min: 25, max: 56 },
  turns: { initial: 60, min: 25, max: 70 },
  timeline: { initial: 23, min: 8, max: 42 },
};
export type SplitId = keyof typeof splits;

/** The timeline's height follows the loop, so that no button moves during a run. */
const TALLER_TIMELINES = new Map([
  // Room for three steps side by side.
  ["plan-execute", 33],
  // Beside the editor it is narrower, and its header takes two rows.
  [OWN_LOOP, 27],
]);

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
  const taller = useDraft(({ scenario }) => TALLER_TIMELINES.get(scenario?.loop ?? ""));

  return (id) => {
    const { initial, min, max } = splits[id];
    return Math.min(Math.max(sizes[id] ?? (taller && id === "timeline" ? taller : initial), min), max);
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
