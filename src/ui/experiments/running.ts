// Starts an experiment on the model that is chosen, and remembers why one stopped.

import { create } from "zustand";
import { modelLabel, type ModelChoice } from "../../models/kinds";
import { unattendedKind } from "../setup/model-forms";
import { modelChoice, usePreferences } from "../state/preferences";
import { worker } from "../state/worker";

/** By the experiment's id, for those that this page has started. */
export const useSittings = create<Record<string, { since: number; doneBefore: number; error?: unknown } | undefined>>(
  () => ({}),
);

function unattended(preferences = usePreferences.getState()): ModelChoice {
  return modelChoice({ ...preferences, model: unattendedKind(preferences.model) });
}

export function useModelName(): string {
  return modelLabel(unattended(usePreferences()));
}

export function runExperiment(id: string, doneBefore: number, retriesUnreached = false): void {
  const sitting = { since: Date.now(), doneBefore };
  useSittings.setState({ [id]: sitting });

  worker
    .ask((it) => it.runExperiment(id, unattended(), retriesUnreached))
    .catch((error: unknown) => useSittings.setState({ [id]: { ...sitting, error } }));
}
