// The plan at the cursor, or for a loop that keeps none, its cycle.

import { Workflow } from "lucide-react";
import { lazy, useState, type ReactNode } from "react";
import { latestAt } from "../../journal/dated";
import { phaseAt } from "../../views/phases";
import type { RunView } from "../../views/run-view";
import { Button } from "../controls/Button";
import { EmptyState } from "../controls/EmptyState";
import { Lazy } from "../controls/Lazy";
import { lazyAhead } from "../controls/lazy-ahead";
import { Panel } from "../controls/Panel";
import { useMessages } from "../i18n/catalogue";
import { useTerms } from "../i18n/terms";
import { useBuiltIns, useLoop } from "../state/built-ins";
import { useDraft } from "../state/draft";
import { useOptionalMoment } from "../state/moment";
import { Cycle } from "./Cycle";
import { messages } from "./messages";

const PlanView = lazyAhead(() => import("./PlanView"));
const VersionsDialog = lazy(() => import("./VersionsDialog"));

/** Whether the run has made a plan, or its loop is about to. That is not known until the loops have loaded. */
function useHasPlan(view: RunView | undefined): boolean | undefined {
  const drafted = useDraft(({ scenario }) => scenario?.loop);
  const isKnown = useBuiltIns() !== undefined;
  const purposes = useLoop(view ? view.start.scenario.loop : drafted)?.purposes ?? [];

  if (view?.plans.length) return true;
  return isKnown ? purposes.some(({ role }) => role === "planner") : undefined;
}

export function PlanPanel(): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const moment = useOptionalMoment();
  const hasPlan = useHasPlan(moment?.view);
  const [compares, setCompares] = useState(false);

  const plan = moment && latestAt(moment.view.plans, moment.cursor)?.plan;

  if (hasPlan === undefined) return <Panel name={t("plan")}>{null}</Panel>;
  if (!hasPlan) {
    const turn = moment?.view.turnAt(moment.cursor);
    return (
      <Panel name={t("plan")} detail={<span className="truncate @max-md:hidden">{t("cycleHint")}</span>} scroll={false}>
        <Cycle
          className="mx-2 my-auto max-h-72 min-h-0 flex-1 py-2"
          phase={moment && phaseAt(moment.view, moment.cursor)}
          title={turn && terms("turn", turn)}
        />
      </Panel>
    );
  }

  const hasVersions = (moment?.view.plans.at(-1)?.plan.version ?? 0) > 1;
  const version = plan && t("version", plan);

  return (
    <Panel
      name={t("plan")}
      scroll={false}
      detail={
        version && hasVersions ? (
          <Button size="small" title={t("versions")} onClick={() => setCompares(true)}>
            {version}
          </Button>
        ) : (
          version
        )
      }
      actions={
        plan &&
        t("progress", { done: plan.steps.filter(({ status }) => status === "done").length, total: plan.steps.length })
      }
    >
      {plan ? (
        <PlanView plan={plan} />
      ) : (
        <EmptyState icon={Workflow} title={t("noPlan")}>
          {t("noPlanHint")}
        </EmptyState>
      )}
      {compares && plan && (
        <Lazy>
          <VersionsDialog onClose={() => setCompares(false)} />
        </Lazy>
      )}
    </Panel>
  );
}
