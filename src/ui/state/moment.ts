// One run at one cursor: all that a panel needs. The playground and the lessons each provide theirs.

import { createContext, use } from "react";
import type { CoverView } from "../../views/cover";
import type { RunView } from "../../views/run-view";
import type { OpenRun } from "./run";

/** A moment, or the cover that stands in for one while a long run is read. */
export interface Glimpse {
  view: RunView | CoverView;
  cursor: number;
  moveTo(seq: number): void;
  /** Present where the run can be acted on, and not only looked at. */
  run?: OpenRun;
}

export interface Moment extends Glimpse {
  view: RunView;
}

export const MomentContext = createContext<Glimpse | undefined>(undefined);

/** It never settles. What waits on it is drawn again when the context changes. */
const WHOLE_RUN = new Promise<never>(() => {});

export function isMoment(glimpse: Glimpse): glimpse is Moment {
  return !("cover" in glimpse.view);
}

/** Suspends while there is only a cover, so that no component takes a part of a run for the whole. */
export function useOptionalMoment(): Moment | undefined {
  const glimpse = use(MomentContext);
  return !glimpse || isMoment(glimpse) ? glimpse : use(WHOLE_RUN);
}

export function useMoment(): Moment {
  return required(useOptionalMoment());
}

export function useOptionalGlimpse(): Glimpse | undefined {
  return use(MomentContext);
}

export function useGlimpse(): Glimpse {
  return required(useOptionalGlimpse());
}

function required<Value>(value: Value | undefined): Value {
  if (!value) throw new Error("This component needs a run.");

  return value;
}
