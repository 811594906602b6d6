// Says that a run is an outside agent's, and what can be done with it.

import type { ReactNode } from "react";
import { OWN_PATH } from "../../core/watching";
import { Button } from "../controls/Button";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { moveTo, type OpenRun } from "../state/run";
import { messages } from "./messages";

export function AgentNotice({ run: { agent, info, view } }: { run: OpenRun }): ReactNode {
  const t = useMessages(messages);

  if (!agent) {
    if (info.isCutShort) return <Notice tone="harness">{t("cutShort")}</Notice>;
    return <Notice>{`${t("recorded")} ${location.pathname === OWN_PATH ? t("keptApart") : ""}`}</Notice>;
  }

  const [held] = agent.held;
  const unheard = view.turns.turns.length === 0 ? t("unheard", { url: `${info.gateway?.origin}/v1` }) : "";
  const show = held && (
    <Button size="small" onClick={() => moveTo(held.seq)}>
      {t("showHeld")}
    </Button>
  );

  return (
    <Notice tone="model" title={t("watching")} action={show}>
      {`${unheard} ${t(agent.isPaused ? "paused" : "howToHold")}`}
    </Notice>
  );
}

export function ForkHint(): ReactNode {
  return <Notice>{useMessages(messages)("forkHint")}</Notice>;
}
