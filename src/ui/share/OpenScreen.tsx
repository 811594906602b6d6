// Where a share link lands, or the link to an outside agent. It opens what the link names and moves on, and runs nothing.

import { useEffect, type ReactNode } from "react";
import type { Destination } from "../app/route";
import { navigate, useRoute } from "../app/router";
import { Failure } from "../controls/Failure";
import { useMessages } from "../i18n/catalogue";
import { send } from "../state/commands";
import { useQuery } from "../state/queries";
import { messages } from "./messages";
import { conversation, destinationOf, read } from "./open";

export default function OpenScreen(): ReactNode {
  const t = useMessages(messages);
  const { data: link = "", ...params } = useRoute((route) => route.params);

  const { data, error } = useQuery({
    queryKey: ["link", link, params],
    queryFn: () => (params.agent ? agentAt(params.agent, params.secret) : unpack(link, params)),
    staleTime: Infinity,
    gcTime: 0,
  });

  useEffect(() => data && navigate(data, { replace: true }), [data]);

  return (
    <div className="mx-auto max-w-xl p-8">
      {error ? <Failure error={error} /> : <p className="text-center text-muted">{t("opening")}</p>}
    </div>
  );
}

async function unpack(link: string, params: Record<string, string>): Promise<Destination> {
  return (await destinationOf({ ...(await read({ link })), params })) ?? conversation(0);
}

async function agentAt(port: string, secret = ""): Promise<Destination> {
  return { screen: "playground", params: { run: await send((it) => it.watchAgent(port, secret)) } };
}
