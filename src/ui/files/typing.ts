// Typing in the editor that has not been saved. It outlasts a change of tab, file or cursor, and a reload.

import { useDraft, useUnfinished } from "../state/draft";
import { changeUnfinished } from "../state/unfinished";

export interface Typing {
  text: string;
  /** What the file held when the typing began. */
  base: string;
}

type ByPath = Record<string, Typing | undefined>;

const NONE: ByPath = {};

export function useTyping(): ByPath {
  return useUnfinished<ByPath>("typing")[0] ?? NONE;
}

export function setTyping(path: string, typing: Typing | undefined): void {
  changeUnfinished<ByPath>("typing", useDraft.getState().id, (all) => ({ ...all, [path]: typing }));
}
