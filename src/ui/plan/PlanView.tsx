// A plan as a graph of steps, with its criteria, and the work behind whichever is selected.

import { useMemo, useState, type ReactNode } from "react";
import type { Criterion, Plan, Step } from "../../core/plan";
import { citedResults, doubtAbout, type Doubt } from "../../views/evidence";
import { planChanges } from "../../views/plan-changes";
import { historyOf, workBehind } from "../../views/plan-work";
import type { RunView } from "../../views/run-view";
import { useMessages } from "../i18n/catalogue";
import { useMoment } from "../state/moment";
import { Canvas } from "./Canvas";
import { CriterionButton, Evidence } from "./Evidence";
import { layOut } from "./layout";
import { messages } from "./messages";
import { StepNode, type Standing } from "./StepNode";

interface Selection {
  view: RunView;
  /** The plan that was on show. */
  plan: Plan;
  subject: Step | Criterion;
}

export function PlanView({ plan }: { plan: Plan }): ReactNode {
  const t = useMessages(messages);
  const { view, cursor, moveTo } = useMoment();
  const [chosen, setChosen] = useState<Selection>();
  const selected = chosen?.view === view ? chosen : undefined;

  // Selecting may move the cursor to before a replan. The steps that were on show stay, so that the next can be selected.
  const shown = selected && selected.plan.version > plan.version ? selected.plan : plan;
  const shape = view.plans.find((each) => each.plan.version === shown.version)?.plan ?? shown;
  const layouts = useMemo(
    () => ({ across: layOut(shape.steps, "across"), down: layOut(shape.steps, "down") }),
    [shape],
  );

  const earlier = view.plans.findLast((each) => each.plan.version === plan.version - 1)?.plan;
  const changes = earlier && planChanges(earlier, plan);
  const cited = useMemo(() => citedResults(view.events, plan), [view, plan]);
  const doubtOver = (subject: Step | Criterion): Doubt | undefined => doubtAbout(cited.get(subject) ?? [], plan);

  function select(from: Plan, subject: Step | Criterion): void {
    setChosen({ view, plan: from, subject });
    moveTo(workBehind(view, from, subject).seq ?? cursor);
  }

  function standingOf(step: Step): Standing {
    if (shown === plan) return standingNow(step);

    const history = historyOf(view, shown, step);
    const now = history.find((each) => each.plan === plan);
    return now ? standingNow(now.step) : { look: "unplanned", caption: t("comesIn", history[0]?.plan ?? shown) };
  }

  function standingNow(step: Step): Standing {
    const citesFailure = step.status === "done" && (doubtOver(step) ?? "testWarnings") !== "testWarnings";
    return citesFailure
      ? { look: "doubtful", caption: t("citesFailure") }
      : { look: step.status, caption: captionOf(step) };
  }

  function captionOf(step: Step): string {
    if (step.status === "active" && view.events[cursor]?.type === "run.stopped") return t("unfinished");
    if (step.status === "done" && step.evidence.length > 0) return t("evidence", { count: step.evidence.length });
    if (step.status === "pending" && changes?.added.includes(step)) return t("newIn", plan);

    return step.status === "pending" && changes?.changed.includes(step) ? t("changedIn", plan) : t(step.status);
  }

  return (
    <>
      <Canvas {...layouts}>
        {(corners) =>
          shown.steps.map((step) => (
            <StepNode
              key={step.id}
              title={step.title}
              corner={corners.get(step.id)}
              isSelected={selected?.subject.id === step.id && "title" in selected.subject}
              onClick={() => select(shown, step)}
              {...standingOf(step)}
            />
          ))
        }
      </Canvas>

      {selected && <Evidence plan={selected.plan} subject={selected.subject} onClose={() => setChosen(undefined)} />}
      {!selected && plan.criteria.length > 0 && (
        <div className="flex max-h-16 shrink-0 flex-wrap items-center gap-x-1.5 overflow-auto border-t px-3 py-1 text-muted">
          {t("criteria")}
          {plan.criteria.map((criterion) => (
            <CriterionButton
              key={criterion.id}
              criterion={criterion}
              doubt={doubtOver(criterion)}
              onClick={() => select(plan, criterion)}
            />
          ))}
        </div>
      )}
    </>
  );
}
