// Lets a panel follow the cursor a frame after the timeline and the turns, so that a move is answered at once.

import { useDeferredValue, type ReactNode } from "react";
import { MomentContext, useOptionalGlimpse } from "../state/moment";

export function AfterTheCursor({ children }: { children: ReactNode }): ReactNode {
  const latest = useOptionalGlimpse();
  const deferred = useDeferredValue(latest);
  const isOnlyMoved = latest?.run !== undefined && latest.run === deferred?.run;

  return <MomentContext value={isOnlyMoved ? deferred : latest}>{children}</MomentContext>;
}
