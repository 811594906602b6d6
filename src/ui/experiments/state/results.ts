// An experiment's results, which go on arriving while this tab or another runs it.

import { useEffect } from "react";
import type { NumberedResult } from "../../../client/worker";
import { useQuery, type UseQueryResult } from "../../state/queries";
import { worker } from "../../state/worker";

const REFRESH_MS = 400;

export interface Results {
  results: NumberedResult[];
  isRunning: boolean;
}

export function useResults(id: string): UseQueryResult<Results> {
  const query = useQuery<Results>({
    queryKey: ["results", id],
    queryFn: ({ client, queryKey }) => withNewResults(id, client.getQueryData<Results>(queryKey)?.results),
    refetchInterval: ({ state }) => (state.data?.isRunning ? REFRESH_MS : false),
    refetchIntervalInBackground: true,
    // Results never change once they are stored, and comparing thousands of them would hold the page up.
    structuralSharing: false,
    gcTime: 0,
  });

  const { refetch } = query;
  useEffect(() => {
    const news = new BroadcastChannel("loopglass.experiment-runs");
    news.addEventListener("message", ({ data }) => void (data === id && refetch()));
    return () => news.close();
  }, [id, refetch]);

  return query;
}

async function withNewResults(id: string, known: NumberedResult[] = []): Promise<Results> {
  const from = (known.at(-1)?.number ?? -1) + 1;
  const { results, total, isRunning } = await worker.ask((it) => it.loadResults(id, from));

  // Some that are known have been deleted.
  if (known.length + results.length !== total) return withNewResults(id);
  return { isRunning, results: results.length > 0 ? [...known, ...results] : known };
}
