// Says that a run is an outside agent's, and what can be done with it.

import type { ReactNode } from "react";
import { OWN_PATH } from "../../core/watching";
import { Button } from "../controls/Button";
import { Notice } from "../controls/Notice";
import { useMessages } from "../i18n/catalogue";
import { moveTo, useRun, type OpenRun } from "../state/run";
import { messages } from "./messages";

export function AgentNotice({ run: { agent, info, view } }: { run: OpenRun }): ReactNode {
  const t = useMessages(messages);
  const isInPast = useRun(({ pinned }) => pinned !== undefined);

  if (!agent) {
    if (info.isCutShort) return <Notice tone="harness">{t("cutShort")}</Notice>;
    return <Notice>{`${t("recorded")} ${location.pathname === OWN_PATH ? t("keptApart") : ""}`}</Notice>;
  }

  const unheard = view.turns.turns.length === 0 ? t("unheard", { url: `${info.gateway?.origin}/v1` }) : "";
  const show = isInPast && agent.held.length > 0 && (
    <Button size="small" onClick={() => moveTo(undefined)}>
      {t("showHeld")}
    </Button>
  );

  return (
    <Notice tone="model" title={t("watching")} action={show}>
      {`${unheard} ${t(agent.isPaused ? "paused" : "howToHold")}`.trim()}
    </Notice>
  );
}

export function ForkHint(): ReactNode {
  return <Notice>{useMessages(messages)("forkHint")}</Notice>;
}
