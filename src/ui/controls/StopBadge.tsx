// How a run ended. One that completed with a warning does not look like success.

import { Ban, Check, Hourglass, TriangleAlert, X } from "lucide-react";
import type { ReactNode } from "react";
import { isSandboxFault, followsFromFault } from "../../core/sandbox-fault";
import { STATUS_OF, type StopReason } from "../../core/stop";
import { useTerms } from "../i18n/terms";
import { Badge } from "./Badge";

const looks = {
  completed: { tone: "passed", icon: Check },
  waiting: { tone: "user", icon: Hourglass },
  blocked: { tone: "harness", icon: Ban },
  cancelled: { tone: "neutral", icon: Ban },
  failed: { tone: "failed", icon: X },
} as const;

const WARNINGS = [
  "all_steps_failed",
  "steps_failed",
  "tests_left_failing",
  "criterion_doubtful",
  "answer_cut",
  "step_cut",
  "model_odd_ending",
  "pass_uncertain",
] as const;

/** `warning` is the code of the run's worst warning. */
export function StopBadge({ reason, warning }: { reason: StopReason | undefined; warning?: string }): ReactNode {
  const terms = useTerms();
  if (!reason) return <Badge>{terms("unfinished")}</Badge>;

  const status = STATUS_OF[reason];
  const isBroken = warning !== undefined && isSandboxFault({ code: warning });
  if (isBroken && followsFromFault(reason)) return <Badge {...looks.failed}>{terms("failedBroken")}</Badge>;

  const caveat = isBroken ? "finishedBroken" : WARNINGS.find((each) => each === warning);
  if (status !== "completed" || !caveat) return <Badge {...looks[status]}>{terms(reason)}</Badge>;

  return (
    <Badge
      tone={caveat === "all_steps_failed" ? "failed" : "harness"}
      icon={TriangleAlert}
      className="h-auto! min-h-5 *:whitespace-normal!"
    >
      {terms(caveat)}
    </Badge>
  );
}
