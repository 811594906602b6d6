// The run and the moment that a lesson's page is showing, which is what "Open in the Playground" opens.

import { useEffect } from "react";
import { create } from "zustand";
import type { RunView } from "../../views/run-view";

export const useOnStage = create<{ view: RunView; cursor: number } | undefined>(() => undefined);

export function usePutOnStage(view: RunView | undefined, cursor: number): void {
  useEffect(() => {
    useOnStage.setState(view && { view, cursor }, true);
    return () => useOnStage.setState(undefined, true);
  }, [view, cursor]);
}
