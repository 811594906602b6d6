// The page's one Worker.

import { useQuery } from "@tanstack/react-query";
import { WorkerClient, type Defaults } from "../../client/worker";
import { usePreferences } from "./preferences";

export const worker = new WorkerClient(() => usePreferences.getState().containerKey || undefined);

/** The loops' default prompts and tools. */
export function useDefaults(): Defaults | undefined {
  return useQuery({ queryKey: ["defaults"], queryFn: () => worker.ask((it) => it.defaults()), staleTime: Infinity })
    .data;
}
