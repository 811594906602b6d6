// A model that is on its way, shown outside its own dialog.

import type { ReactNode } from "react";
import { Failure } from "../controls/Failure";
import { useMessages } from "../i18n/catalogue";
import { messages } from "./messages";
import { LoadingModel, TransferProgress } from "./Progress";
import { useBringing } from "./stage";
import { useInventory } from "./watch";

export default function Bringing(): ReactNode {
  const { stage, error } = useBringing();

  if (stage === "storing") return <Transfers />;
  return stage === "loading" ? <LoadingModel /> : <Failure error={error} />;
}

function Transfers(): ReactNode {
  const t = useMessages(messages);

  return useInventory().data?.transfers.map((transfer) => (
    <div key={transfer.name}>
      <p className="truncate text-xs">{t("storing", transfer)}</p>
      <TransferProgress transfer={transfer} />
    </div>
  ));
}
