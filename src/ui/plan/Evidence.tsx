// A plan's criteria, and the calls behind a step or a criterion, each with what really came of it.

import { Check, Circle, RotateCcw, TriangleAlert, X } from "lucide-react";
import { useMemo, type ReactNode } from "react";
import type { Criterion, Plan, Step } from "../../core/plan";
import { latestAt } from "../../journal/dated";
import type { Doubt } from "../../views/evidence";
import { workBehind } from "../../views/plan-work";
import type { CallView } from "../../views/turns";
import { Badge } from "../controls/Badge";
import { Button, IconButton } from "../controls/Button";
import { useMessages, type Translate } from "../i18n/catalogue";
import { useCauseText } from "../i18n/problem-text";
import { useMoment } from "../state/moment";
import { Outcome } from "../turns/CallCard";
import { messages } from "./messages";

/** A step may have made hundreds of calls that prove nothing. Only the latest are listed. */
const MOST_OTHERS = 20;

const criterionLooks = {
  open: { tone: "neutral", icon: Circle },
  passed: { tone: "passed", icon: Check },
  lapsed: { tone: "harness", icon: RotateCcw },
} as const;

interface CriterionProps {
  criterion: Criterion;
  doubt?: Doubt;
  onClick: () => void;
}

export function CriterionButton({ criterion, doubt: given, onClick }: CriterionProps): ReactNode {
  const t = useMessages(messages);
  const { text, status } = criterion;
  const doubt = status === "passed" ? given : undefined;
  const label = doubt ? t(doubt, { text }) : text;

  return (
    <button
      type="button"
      className="flex max-w-full py-0.5"
      title={`${label}\n${verdictOn(criterion, t)}`}
      aria-label={`${label}: ${t(status)}`}
      onClick={onClick}
    >
      <Badge {...(doubt ? { tone: "harness", icon: TriangleAlert } : criterionLooks[status])}>{label}</Badge>
    </button>
  );
}

interface EvidenceProps {
  plan: Plan;
  subject: Step | Criterion;
  onClose: () => void;
}

export function Evidence({ plan, subject: selected, onClose }: EvidenceProps): ReactNode {
  const t = useMessages(messages);
  const causeText = useCauseText();
  const { view, cursor, run } = useMoment();
  const { subject, cited, others } = useMemo(
    () => workBehind(run?.view ?? view, plan, selected),
    [run, view, plan, selected],
  );
  const now = latestAt(view.plans, cursor)?.plan.steps.find(({ id }) => id === subject.id);
  const awaitsEvidence = cited.length + others.length === 0 && subject.status !== "skipped";
  const note =
    "title" in subject
      ? ((subject.outcome && causeText(subject.outcome)) ?? (subject.needs && t("needs", { needs: subject.needs })))
      : verdictOn(subject, t);

  return (
    <div className="flex max-h-24 shrink-0 items-start gap-1 overflow-auto border-t py-1 pr-1.5 pl-3">
      <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-1.5 gap-y-1 wrap-anywhere">
        <strong className="leading-6.5 font-semibold">{"title" in subject ? subject.title : subject.text}</strong>
        {"title" in subject && (
          <Badge>
            {now?.status === subject.status ? t(subject.status) : t("later", { status: t(subject.status) })}
          </Badge>
        )}
        <Calls calls={cited} />
        {others.length > 0 && <span className="text-muted">{t("uncited", { count: others.length })}</span>}
        <Calls calls={others.slice(-MOST_OTHERS)} />
        <span className="text-muted">{note ?? (awaitsEvidence && t("noEvidence"))}</span>
      </div>
      <IconButton icon={X} label={t("close")} onClick={onClose} />
    </div>
  );
}

function Calls({ calls }: { calls: CallView[] }): ReactNode {
  const { view, moveTo } = useMoment();

  return calls.map((each) => (
    <Button
      key={each.seq}
      size="small"
      className="max-w-full"
      title={each.call.id}
      onClick={() => moveTo(each.finished?.seq ?? each.seq)}
    >
      <span className="font-mono text-xs">{each.call.name}</span>
      <Outcome call={each} isWaiting={view.turns.waits.has(each)} />
    </Button>
  ));
}

function verdictOn({ status, tests }: Criterion, t: Translate<typeof messages.en>): string {
  if (status !== "passed") return t(status);
  return t(tests ? "passedByTests" : "passedByPlanner");
}
