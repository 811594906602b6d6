// A learner's progress, and whether the page is being presented.

import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";
import { remembered } from "../controls/remembered";

export interface Progress {
  page?: number;
  choice?: number;
  attempt?: string;
  /** The attempt as it was last checked. */
  checked?: string;
  isSolved?: boolean;
}

/** By the lesson's name. */
export const useProgress = remembered<Record<string, Progress | undefined>>("lessons", {}, { isWork: true });

export function record(name: string, change: Progress): void {
  useProgress.setState((all) => ({ [name]: { ...all[name], ...change } }));
}

/** It outlasts a reload, but only in the tab that is on the projector. */
const usePresentation = create(
  persist(() => ({ isOn: false }), { name: "loopglass.presenting", storage: createJSONStorage(() => sessionStorage) }),
);

export function usePresenting(): boolean {
  return usePresentation(({ isOn }) => isOn);
}

export function present(isOn: boolean): void {
  usePresentation.setState({ isOn });
}
