// Where a share link lands. It unpacks the link and moves on, and runs nothing.

import { useEffect, type ReactNode } from "react";
import { navigate, useRoute } from "../app/router";
import { Failure } from "../controls/Failure";
import { useMessages } from "../i18n/catalogue";
import { useQuery } from "../state/queries";
import { messages } from "./messages";
import { conversation, destinationOf, read } from "./open";

export default function OpenScreen(): ReactNode {
  const t = useMessages(messages);
  const { data: link = "", ...params } = useRoute((route) => route.params);

  const { data, error } = useQuery({
    queryKey: ["link", link, params],
    queryFn: async () => (await destinationOf({ ...(await read({ link })), params })) ?? conversation(0),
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
