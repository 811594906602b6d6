// A learner's progress, and whether the page is being presented.

import { useCallback } from "react";
import { create } from "zustand";
import type { Words } from "../../formats/lesson";
import { remembered } from "../controls/remembered";
import { useLanguage } from "../i18n/language";

interface Progress {
  page?: number;
  choice?: number;
  attempt?: string;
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

export function useWords(): (words: Words) => string {
  const language = useLanguage();
  return useCallback((words) => (typeof words === "string" ? words : words[language]), [language]);
}
