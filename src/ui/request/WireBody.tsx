// A request as the JSON that goes to a server.

import type { ReactNode } from "react";
import { pretty, type JsonObject } from "../../core/json";
import type { ModelRequest } from "../../core/request";
import { Code } from "../controls/Code";
import { Failure } from "../controls/Failure";
import { keepPreviousData, useQuery, type UseQueryResult } from "../state/queries";
import { worker } from "../state/worker";

/** `sent` is the connection that it was sent over. Without one, it is written for a Chat Completions server. */
export function useWire(request: ModelRequest, sent?: JsonObject): UseQueryResult<{ body: object; curl: string }> {
  return useQuery({
    queryKey: ["wire", request, sent],
    queryFn: () => worker.ask((it) => it.onTheWire(request, sent)),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}

export function WireBody({ request, sent }: { request: ModelRequest; sent?: JsonObject }): ReactNode {
  const { data, error } = useWire(request, sent);

  return (
    <>
      <Failure error={error} />
      {data && <Code text={pretty(data.body)} lines={200} className="shrink-0" />}
    </>
  );
}
