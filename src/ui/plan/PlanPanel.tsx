// The plan at the cursor, or for a loop that keeps none, its cycle.

import { Workflow } from "lucide-react";
import { lazy, useState, type ReactNode } from "react";
import { latestAt } from "../../journal/dated";
import { phaseAt } from "../../views/phases";
import { Button } from "../controls/Button";
import { EmptyState } from "../controls/EmptyState";
import { Lazy } from "../controls/Lazy";
import { lazyAhead } from "../controls/lazy-ahead";
import { Panel } from "../controls/Panel";
import { useMessages } from "../i18n/catalogue";
import { useTerms } from "../i18n/terms";
import { useDraft } from "../state/draft";
import { useOptionalMoment } from "../state/moment";
import { Cycle } from "./Cycle";
import { messages } from "./messages";

const PlanView = lazyAhead(() => import("./PlanView"));
const VersionsDialog = lazy(() => import("./VersionsDialog"));

export function PlanPanel(): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const moment = useOptionalMoment();
  const draftLoop = useDraft(({ scenario }) => scenario?.loop);
  const [compares, setCompares] = useState(false);

  const loop = moment ? moment.view.start.scenario.loop : draftLoop;
  const plan = moment && latestAt(moment.view.plans, moment.cursor)?.plan;

  if (loop !== "harness" && loop !== "plan-execute") {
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
