// How far this tab is with bringing in a model. Setup needs to know before any of the rest is loaded.

import { create } from "zustand";

interface Bringing {
  stage?: "storing" | "loading";
  /** Why the latest attempt failed. */
  error?: unknown;
  /** A model that arrived when nobody was waiting for it, and that has not been put to use. */
  arrived?: string;
}

export const useBringing = create<Bringing>(() => ({}));

export function noteBringing(change: Bringing): void {
  useBringing.setState(change);
}

export function forgetFailure(): void {
  noteBringing({ error: undefined });
}
