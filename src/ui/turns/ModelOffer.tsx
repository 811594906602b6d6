// Where a script no longer fits: go on from a turn with a real model, or as the model.

import type { ReactNode } from "react";
import { Button } from "../controls/Button";
import { useMessages } from "../i18n/catalogue";
import { showSetupDialog } from "../setup/dialogs";
import { forkRun } from "../state/commands";
import { prefer, usePreferences } from "../state/preferences";
import { messages } from "./messages";

export function ModelOffer({ seq }: { seq: number }): ReactNode {
  const t = useMessages(messages);
  const isConnected = usePreferences(({ connection }) => connection.model !== "");

  function goOn(model: "live" | "human"): void {
    prefer({ model });
    forkRun(seq, { kind: "retry" });
  }

  return (
    <>
      <Button size="small" onClick={() => (isConnected ? goOn("live") : showSetupDialog("connection"))}>
        {t("goOnLive")}
      </Button>
      <Button size="small" onClick={() => goOn("human")}>
        {t("goOnHuman")}
      </Button>
    </>
  );
}
