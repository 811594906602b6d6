// The page's one Worker.

import { useQuery } from "@tanstack/react-query";
import { WorkerClient, type Defaults } from "../../client/worker";
import { usePreferences } from "./preferences";
import { receive, useRun } from "./run";

export const worker = new WorkerClient({
  onUpdate: receive,
  onCrash: () => useRun.setState({ hasCrashed: true, isPlaying: false }),
  containerKey: () => usePreferences.getState().containerKey || undefined,
});

/** The loops' default prompts and tools. */
export function useDefaults(): Defaults | undefined {
  return useQuery({ queryKey: ["defaults"], queryFn: () => worker.ask((it) => it.defaults()), staleTime: Infinity })
    .data;
}
