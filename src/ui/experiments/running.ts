// Starts an experiment on the model that is chosen, and remembers why one stopped.

import { create } from "zustand";
import type { ModelChoice } from "../../core/connection";
import { modelLabel } from "../../core/trials";
import { modelChoice, usePreferences } from "../state/preferences";
import { worker } from "../state/worker";

/** By the experiment's id, for those that this page has started. */
export const useSittings = create<Record<string, { since: number; doneBefore: number; error?: unknown } | undefined>>(
  () => ({}),
);

function unattended(preferences = usePreferences.getState()): Exclude<ModelChoice, { kind: "human" }> {
  const choice = modelChoice(preferences);
  return choice.kind === "live" ? choice : { kind: "scripted" };
}

export function useModelName(): string {
  return modelLabel(modelChoice(usePreferences()));
}

export function runExperiment(id: string, doneBefore: number, retriesUnreached = false): void {
  const sitting = { since: Date.now(), doneBefore };
  useSittings.setState({ [id]: sitting });

  worker
    .ask((it) => it.runExperiment(id, unattended(), retriesUnreached))
    .catch((error: unknown) => useSittings.setState({ [id]: { ...sitting, error } }));
}
