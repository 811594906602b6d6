// A run at one moment, in the playground's own panels.

import { lazy, useMemo, useState, type ReactNode } from "react";
import type { RunView } from "../../views/run-view";
import { messages as contextMessages } from "../context/messages";
import Sources from "../context/Sources";
import { Panel } from "../controls/Panel";
import { useMessages } from "../i18n/catalogue";
import { PlanPanel } from "../plan/PlanPanel";
import { MomentContext } from "../state/moment";
import { messages as turnMessages } from "../turns/messages";

const TurnList = lazy(() => import("../turns/TurnList"));

/** `beside` is the second panel: the context, the plan, or with "none" no panel at all. */
export function Scene({
  view,
  start,
  beside,
}: {
  view: RunView;
  start: number;
  beside?: "turns" | "plan" | "context" | "none";
}): ReactNode {
  const turnWords = useMessages(turnMessages);
  const contextWords = useMessages(contextMessages);
  const [cursor, moveTo] = useState(start);
  const moment = useMemo(() => ({ view, cursor, moveTo }), [view, cursor]);
  const turn = view.turnAt(cursor);

  return (
    <MomentContext value={moment}>
      <div
        className={`grid min-h-0 flex-1 auto-rows-[22rem] grid-cols-1 gap-2 md:auto-rows-[minmax(0,1fr)] ${beside === "none" ? "" : "md:grid-cols-2"}`}
      >
        <Panel name={turnWords("turns")} scroll={false}>
          <TurnList />
        </Panel>
        {beside === "context" && turn && (
          <Panel name={contextWords("context")} scroll={false}>
            <Sources turn={turn} />
          </Panel>
        )}
        {beside !== "context" && beside !== "none" && <PlanPanel />}
      </div>
    </MomentContext>
  );
}
