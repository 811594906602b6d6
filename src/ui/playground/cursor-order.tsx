// Gives each panel its moment. The timeline and the turns have it first, so that a move is answered at once.

import { createContext, use, useDeferredValue, type ReactNode } from "react";
import { MomentContext, type Glimpse } from "../state/moment";

/** Not an outer `MomentContext`, a change in which would call even the components that an inner one serves. */
export const LatestContext = createContext<Glimpse | undefined>(undefined);

export function WithTheCursor({ children }: { children: ReactNode }): ReactNode {
  return <MomentContext value={use(LatestContext)}>{children}</MomentContext>;
}

/** Follows a frame later. */
export function AfterTheCursor({ children }: { children: ReactNode }): ReactNode {
  const latest = use(LatestContext);
  const deferred = useDeferredValue(latest);
  const isOnlyMoved = latest?.run !== undefined && latest.run === deferred?.run;

  return <MomentContext value={isOnlyMoved ? deferred : latest}>{children}</MomentContext>;
}
