// Says that a run is the user's own agent's, and what can be done with it.

import type { ReactNode } from "react";
import { OWN_PATH } from "../../core/watching";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import type { OpenRun } from "../state/run";
import { messages } from "./messages";

export function AgentNotice({ run: { agent, info, view } }: { run: OpenRun }): ReactNode {
  const t = useMessages(messages);
  const hasTurns = view.turns.turns.length > 0;

  if (!agent) {
    const isGatewaysPage = location.pathname === OWN_PATH && location.hostname === "127.0.0.1";
    return <Notice>{`${t("recorded")} ${isGatewaysPage ? t("keptApart") : ""}`}</Notice>;
  }

  const hint = t(agent.isPaused ? "paused" : "howToHold");
  return (
    <Notice tone="model" title={t("watching")}>
      {hasTurns ? hint : `${hint} ${t("unheard", { url: `${info.gateway?.origin}/v1` })}`}
    </Notice>
  );
}
