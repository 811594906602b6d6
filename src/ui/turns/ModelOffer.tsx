// Where a script no longer fits: go on from a turn with a real model, or as the model.

import type { ReactNode } from "react";
import type { KindName } from "../../models/kinds";
import { Button } from "../controls/Button";
import { useMessages } from "../i18n/catalogue";
import { chooseModel } from "../setup/choose-model";
import { forkRun } from "../state/commands";
import { messages } from "./messages";

export function ModelOffer({ seq }: { seq: number }): ReactNode {
  const t = useMessages(messages);

  function goOn(model: KindName): void {
    if (chooseModel(model)) forkRun(seq, { kind: "retry" });
  }

  return (
    <>
      <Button size="small" onClick={() => goOn("browser")}>
        {t("goOnHere")}
      </Button>
      <Button size="small" onClick={() => goOn("live")}>
        {t("goOnLive")}
      </Button>
      <Button size="small" onClick={() => goOn("human")}>
        {t("goOnHuman")}
      </Button>
    </>
  );
}
