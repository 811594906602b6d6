// The removals that can be taken back. Those of one kind pile up, and one of another kind starts the pile anew.

import { create } from "zustand";
import type { ExperimentEdit, StoredExperiment } from "../../../core/stored-experiment";
import { editExperiment, useDocuments } from "./documents";

interface Undo {
  id: string;
  what: "removedVariant" | "removedCase" | "removedColumn" | "replacedCases" | "removedScenario";
  /** Gives the edit from the experiment as it stands by then, so that what was typed since is kept. */
  edit(now: StoredExperiment): ExperimentEdit;
}

/** The latest is first. */
export const useUndo = create<{ pile: Undo[] }>(() => ({ pile: [] }));

export function offerUndo(id: string, what: Undo["what"], edit: Undo["edit"]): void {
  useUndo.setState(({ pile }) => ({
    pile: [{ id, what, edit }, ...pile.filter((earlier) => earlier.id === id && earlier.what === what)],
  }));
}

export function undo(): void {
  const [latest, ...earlier] = useUndo.getState().pile;
  const now = latest && useDocuments.getState()[latest.id]?.stored;
  if (now) editExperiment(now.id, latest.edit(now));

  useUndo.setState({ pile: earlier });
}

export function dismissUndo(): void {
  useUndo.setState({ pile: [] });
}
