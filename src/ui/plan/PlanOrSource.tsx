// What fills the Plan panel: the plan at the cursor, or for a loop that keeps none, its source.

import { Workflow } from "lucide-react";
import { lazy, useState, type ReactNode } from "react";
import type { Plan } from "../../core/plan";
import { latestAt } from "../../journal/dated";
import { phaseOfLoop } from "../../views/source-marks";
import { Button } from "../controls/Button";
import { EmptyState } from "../controls/EmptyState";
import { Lazy } from "../controls/Lazy";
import { Tabs } from "../controls/Tabs";
import { useMessages } from "../i18n/catalogue";
import { CycleRow } from "../source/CycleRow";
import { chooseSide } from "../source/side";
import { OWN_LOOP, useDraft } from "../state/draft";
import { useOptionalMoment } from "../state/moment";
import { messages } from "./messages";
import { PlanView } from "./PlanView";
import { useShown } from "./shown";

const LoopEditor = lazy(() => import("../source/LoopEditor"));
const LoopSource = lazy(() => import("../source/LoopSource"));
const VersionsDialog = lazy(() => import("./VersionsDialog"));

export function Heading({ tabsId }: { tabsId: string }): ReactNode {
  const t = useMessages(messages);
  const view = useOptionalMoment()?.view;
  const { side = "plan", hasBoth, isOwn } = useShown();

  if (hasBoth) {
    const tabs = (["plan", "code"] as const).map((value) => ({ value, label: t(value) }));
    return <Tabs id={tabsId} label={t("shows")} tabs={tabs} value={side} onChange={(to) => chooseSide(to, view)} />;
  }

  return (
    <>
      <span className="py-1.5 font-semibold">{t(side === "plan" ? "plan" : isOwn ? "yourLoop" : "theLoop")}</span>
      <Version />
    </>
  );
}

export function Actions(): ReactNode {
  const t = useMessages(messages);
  const moment = useOptionalMoment();
  const { side, hasBoth, isEdited } = useShown();
  const steps = usePlan()?.steps;

  if (side === "code")
    return <CycleRow phase={moment && !isEdited ? phaseOfLoop(moment.view, moment.cursor) : undefined} />;
  if (!steps) return null;

  // Beside the tabs, the version would look like a third.
  return (
    <div className="flex items-center gap-2.5">
      {hasBoth && <Version />}
      {t("progress", { done: steps.filter(({ status }) => status === "done").length, total: steps.length })}
    </div>
  );
}

export function Body({ tabsId }: { tabsId: string }): ReactNode {
  const t = useMessages(messages);
  const id = useDraft((draft) => draft.id);
  const { side, hasBoth, loop, code, isEdited } = useShown();
  const plan = usePlan();
  const tabPanel = hasBoth && { role: "tabpanel", id: `${tabsId}-panel`, "aria-labelledby": `${tabsId}-${side}` };

  return (
    <div {...tabPanel} className="flex min-h-0 flex-1 flex-col">
      {side === "plan" && plan && <PlanView plan={plan} />}
      {side === "plan" && !plan && (
        <EmptyState icon={Workflow} title={t("noPlan")}>
          {t(loop === OWN_LOOP ? "notDrawnYet" : "noPlanHint")}
        </EmptyState>
      )}

      {/* The editor stays behind the plan, so that what was typed can still be undone. */}
      <div hidden={side !== "code"} className="flex min-h-0 flex-1 flex-col">
        <Lazy>
          {code !== undefined && <LoopEditor key={id} code={code} isOfRun={!isEdited} />}
          {code === undefined && side === "code" && <LoopSource loop={loop} />}
        </Lazy>
      </div>
    </div>
  );
}

function usePlan(): Plan | undefined {
  const moment = useOptionalMoment();
  return moment && latestAt(moment.view.plans, moment.cursor)?.plan;
}

function Version(): ReactNode {
  const t = useMessages(messages);
  const latest = useOptionalMoment()?.view.plans.at(-1)?.plan;
  const plan = usePlan();
  const [compares, setCompares] = useState(false);

  if (!plan) return null;
  if (latest?.version === 1) return <span className="text-muted">{t("version", plan)}</span>;

  return (
    <>
      <Button size="small" title={t("versions")} onClick={() => setCompares(true)}>
        {t("version", plan)}
      </Button>
      {compares && (
        <Lazy>
          <VersionsDialog onClose={() => setCompares(false)} />
        </Lazy>
      )}
    </>
  );
}
