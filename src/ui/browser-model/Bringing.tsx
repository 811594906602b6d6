// A model that is on its way, shown outside its own dialog.

import type { ReactNode } from "react";
import { Button } from "../controls/Button";
import { Failure } from "../controls/Failure";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { attempt } from "../state/failure";
import { bringModel } from "./bring";
import { messages } from "./messages";
import { LoadingModel, TransferProgress } from "./Progress";
import { useBringing } from "./stage";
import { useInventory } from "./watch";

export default function Bringing(): ReactNode {
  const { stage, error, arrived } = useBringing();

  if (stage === "storing") return <Transfers />;
  if (stage === "loading") return <LoadingModel />;
  return arrived ? <Arrived name={arrived} /> : <Failure error={error} />;
}

function Arrived({ name }: { name: string }): ReactNode {
  const t = useMessages(messages);
  const use = (
    <Button size="small" onClick={() => attempt(bringModel({ name }, () => true))}>
      {t("use")}
    </Button>
  );

  return (
    <Notice role="status" tone="passed" action={use}>
      {t("arrived", { name })}
    </Notice>
  );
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
