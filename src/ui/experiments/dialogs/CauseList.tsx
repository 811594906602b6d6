// What went wrong in an experiment's runs, the commonest first.

import type { ReactNode } from "react";
import type { Problem } from "../../../core/problem";
import type { Cause } from "../../../views/causes";
import { useFailureText } from "../../checks/failure-text";
import { Badge } from "../../controls/Badge";
import { Folded } from "../../controls/Folded";
import type { Tone } from "../../controls/tone";
import { useMessages } from "../../i18n/catalogue";
import { messages } from "./messages";

export function CauseList({ causes, tone }: { causes: Cause[]; tone: Tone }): ReactNode {
  const t = useMessages(messages);
  const failureText = useFailureText();

  const textOf = (problem: Problem, first?: Problem): string =>
    failureText(first ? { ...problem, params: { ...problem.params, reason: failureText(first) } } : problem);

  return causes.map(({ problem, first, count, unreached, variants }, index) => (
    <div key={index} className="flex gap-2">
      <Badge tone={unreached ? "harness" : tone}>{unreached ? `${count} × ${t("unreached")}` : `${count} ×`}</Badge>
      <div className="min-w-0">
        <Folded text={textOf(problem, first)} lines={2} />
        <p className="text-xs text-muted">{variants.join(" · ")}</p>
      </div>
    </div>
  ));
}
