// The plan at the cursor, or for a loop that keeps none, its source. A user's own loop may have both.

import { Workflow } from "lucide-react";
import { lazy, useEffect, useEffectEvent, useId, useState, type ReactNode } from "react";
import { DEFAULT_LOOP } from "../../core/settings";
import { latestAt } from "../../journal/dated";
import type { RunView } from "../../views/run-view";
import { phaseOfLoop } from "../../views/source-marks";
import { Button } from "../controls/Button";
import { EmptyState } from "../controls/EmptyState";
import { Lazy } from "../controls/Lazy";
import { Panel } from "../controls/Panel";
import { Tabs } from "../controls/Tabs";
import { useMessages } from "../i18n/catalogue";
import { useCodeAsked } from "../source/asked";
import { CycleRow } from "../source/CycleRow";
import { useDraftCode } from "../source/draft-code";
import { useBuiltIns, useLoop } from "../state/built-ins";
import { OWN_LOOP, useDraft } from "../state/draft";
import { useOptionalMoment, type Moment } from "../state/moment";
import { messages } from "./messages";
import { PlanView } from "./PlanView";

const LoopEditor = lazy(() => import("../source/LoopEditor"));
const LoopSource = lazy(() => import("../source/LoopSource"));
const VersionsDialog = lazy(() => import("./VersionsDialog"));

const SIDES = ["plan", "code"] as const;
type Side = (typeof SIDES)[number];

export default function PlanOrSource(): ReactNode {
  const t = useMessages(messages);
  const tabsId = useId();
  const moment = useOptionalMoment();
  const view = moment?.view;
  const id = useDraft((draft) => draft.id);
  const draftedLoop = useDraft(({ scenario }) => scenario?.loop);
  const draftedCode = useDraftCode();
  const isKnown = useBuiltIns() !== undefined;

  // A lesson's run has nothing to do with the scenario in Setup.
  const code = moment && !moment.run ? undefined : draftedCode;
  const loop = (view ? view.scenarioAt(view.last).loop : draftedLoop) ?? DEFAULT_LOOP;
  const isOwn = code !== undefined || loop === OWN_LOOP;
  const hasPlanner = useLoop(loop)?.purposes.some(({ role }) => role === "planner") ?? false;
  const hasPlan = Boolean(view?.plans.length) || hasPlanner;
  const hasBoth = hasPlan && isOwn;

  // Code that has been edited, or that has failed, is what the user needs to see.
  const isEdited = code !== undefined && (loop !== OWN_LOOP || code !== view?.settingsAt(view.last).code);
  const [side, choose] = useSide(view, isEdited || view?.stop?.reason === "code_error" ? "code" : "plan");
  const showsPlan = hasBoth ? side === "plan" : hasPlan;

  if (!isKnown && !hasPlan) return <Panel name={t("plan")}>{null}</Panel>;

  const tabs = SIDES.map((value) => ({ value, label: t(value) }));
  const title = hasBoth ? (
    <Tabs id={tabsId} label={t("shows")} tabs={tabs} value={side} onChange={choose} />
  ) : (
    !hasPlan && <span className="py-1.5 font-semibold">{t(isOwn ? "yourLoop" : "theLoop")}</span>
  );
  const tabPanel = hasBoth && { role: "tabpanel", id: `${tabsId}-panel`, "aria-labelledby": `${tabsId}-${side}` };
  const version = showsPlan && moment && <Version {...moment} />;
  const phase = moment && !isEdited ? phaseOfLoop(moment.view, moment.cursor) : undefined;

  return (
    <Panel
      name={t("plan")}
      title={title}
      scroll={false}
      detail={!hasBoth && version}
      actions={
        showsPlan ? (
          <>
            {hasBoth && <span className="mr-1.5">{version}</span>}
            {moment && <Progress {...moment} />}
          </>
        ) : (
          <CycleRow phase={phase} />
        )
      }
    >
      <div {...tabPanel} className="flex min-h-0 flex-1 flex-col">
        {showsPlan && <PlanAtCursor hint={t(loop === OWN_LOOP ? "notDrawnYet" : "noPlanHint")} />}
        {/* The editor stays behind the plan, so that what was typed can still be undone. */}
        <div hidden={showsPlan} className="flex min-h-0 flex-1 flex-col">
          <Lazy>
            {code !== undefined ? (
              <LoopEditor key={id} code={code} isOfRun={!isEdited} onEdit={() => choose("code")} />
            ) : (
              !showsPlan && <LoopSource loop={loop} />
            )}
          </Lazy>
        </div>
      </div>
    </Panel>
  );
}

/** The user's choice lasts as long as the run that it was made in. */
function useSide(view: RunView | undefined, usual: Side): [Side, (side: Side) => void] {
  const [chosen, setChosen] = useState<{ view?: RunView; side: Side }>();
  const choose = (side: Side): void => setChosen({ view, side });

  const showCode = useEffectEvent(() => choose("code"));
  useEffect(() => useCodeAsked.subscribe(() => showCode()), []);

  return [chosen && chosen.view === view ? chosen.side : usual, choose];
}

function PlanAtCursor({ hint }: { hint: string }): ReactNode {
  const t = useMessages(messages);
  const moment = useOptionalMoment();
  const plan = moment && latestAt(moment.view.plans, moment.cursor)?.plan;

  return plan ? (
    <PlanView plan={plan} />
  ) : (
    <EmptyState icon={Workflow} title={t("noPlan")}>
      {hint}
    </EmptyState>
  );
}

function Version({ view: { plans }, cursor }: Moment): ReactNode {
  const t = useMessages(messages);
  const [compares, setCompares] = useState(false);

  const plan = latestAt(plans, cursor)?.plan;
  if (!plan) return null;
  if (plans.at(-1)?.plan.version === 1) return t("version", plan);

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

function Progress({ view, cursor }: Moment): ReactNode {
  const t = useMessages(messages);
  const steps = latestAt(view.plans, cursor)?.plan.steps;

  return steps && t("progress", { done: steps.filter(({ status }) => status === "done").length, total: steps.length });
}
