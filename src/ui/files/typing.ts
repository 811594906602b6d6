// Typing in the editor that has not been saved. It outlasts a change of tab, file or cursor, and a reload.

import { useUnfinished } from "../state/draft";
import { changeUnfinished } from "../state/unfinished";
import type { Move } from "./moves";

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

export function setTyping(scenario: string, path: string, typing: Typing | undefined): void {
  change(scenario, (all) => ({ ...all, [path]: typing }));
}

/** What was typed while the save was on its way stays, as an edit of the saved text. */
export function markSaved(scenario: string, path: string, saved: string): void {
  change(scenario, ({ [path]: typing, ...others }) =>
    !typing || typing.text === saved ? others : { ...others, [path]: { text: typing.text, base: saved } },
  );
}

export function moveTyping(scenario: string, moves: readonly Move[]): void {
  const newPaths = new Map(moves.map(({ from, to }) => [from, to]));
  change(scenario, (all) =>
    Object.fromEntries(Object.entries(all).map(([path, typing]) => [newPaths.get(path) ?? path, typing])),
  );
}

export function dropTyping(scenario: string, paths: readonly string[]): void {
  change(scenario, (all) => Object.fromEntries(Object.entries(all).filter(([path]) => !paths.includes(path))));
}

function change(scenario: string, changed: (all: ByPath) => ByPath): void {
  changeUnfinished<ByPath>("typing", scenario, (all) => changed(all ?? NONE));
}
