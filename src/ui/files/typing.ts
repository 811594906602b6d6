// Typing in the editor that has not been saved. It outlasts a change of tab, file or cursor, and a reload.

import { remembered } from "../controls/remembered";
import { useDraft } from "../state/draft";

export interface Typing {
  text: string;
  /** What the file held when the typing began. */
  base: string;
}

type ByPath = Record<string, Typing | undefined>;

const NONE: ByPath = {};

const useAll = remembered<Record<string, ByPath | undefined>>("typing", {});

export function useTyping(): ByPath {
  const id = useDraft((draft) => draft.id);
  return useAll((all) => all[id]) ?? NONE;
}

export function setTyping(path: string, typing: Typing | undefined): void {
  const { id } = useDraft.getState();
  useAll.setState((all) => ({ [id]: { ...all[id], [path]: typing } }));
}
