// A learner's progress, and whether the page is being presented.

import { create } from "zustand";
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

export const usePresenting = create<boolean>(() => false);

export function present(isOn: boolean): void {
  usePresenting.setState(isOn, true);
}
