// Follows what the Worker is doing with models.

import type { RuntimeStatus, StoredModel, Transfer } from "../../client/worker";
import { useQuery, type UseQueryResult } from "../state/queries";
import { worker } from "../state/worker";

const REFRESH_MS = 250;

/** It is asked for again and again, which also shows what other tabs store and delete. */
export function useInventory(): UseQueryResult<{ stored: StoredModel[]; transfers: Transfer[] }> {
  return useQuery({
    queryKey: ["inventory"],
    queryFn: () => worker.askModels((it) => it.inventory()),
    refetchInterval: ({ state }) => (state.error ? false : REFRESH_MS),
    gcTime: 0,
  });
}

export function useRuntimeStatus(isAtWork: boolean): RuntimeStatus | undefined {
  return useQuery({
    queryKey: ["runtime", isAtWork],
    queryFn: () => worker.askModels((it) => it.runtimeStatus()),
    refetchInterval: ({ state }) => (isAtWork || state.data?.activity.kind !== "idle" ? REFRESH_MS : false),
    placeholderData: (previous) => previous,
    gcTime: 0,
  }).data;
}
