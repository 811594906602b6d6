// One run at one cursor: all that a panel needs. The playground and the lessons each provide theirs.

import { createContext, use } from "react";
import type { RunView } from "../../views/run-view";
import type { OpenRun } from "./run";

export interface Moment {
  view: RunView;
  cursor: number;
  moveTo(seq: number): void;
  /** Present where the run can be acted on, and not only looked at. */
  run?: OpenRun;
}

export const MomentContext = createContext<Moment | undefined>(undefined);

export function useOptionalMoment(): Moment | undefined {
  return use(MomentContext);
}

export function useMoment(): Moment {
  const moment = use(MomentContext);
  if (!moment) throw new Error("This component needs a run.");

  return moment;
}
