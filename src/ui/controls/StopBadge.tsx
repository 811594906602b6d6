// How a run ended. One that completed with a warning, or without passing its checks, does not look like success.

import { Ban, Check, Flag, Hourglass, TriangleAlert, X, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { isSandboxFault, followsFromFault } from "../../core/sandbox-fault";
import { STATUS_OF, type StopReason } from "../../core/stop";
import type { Standing } from "../../views/standing";
import { useTerms } from "../i18n/terms";
import { Badge } from "./Badge";
import type { Tone } from "./tone";

const looks = {
  completed: { tone: "passed", icon: Check },
  waiting: { tone: "user", icon: Hourglass },
  blocked: { tone: "harness", icon: Ban },
  cancelled: { tone: "neutral", icon: Ban },
  failed: { tone: "failed", icon: X },
  doubtful: { tone: "harness", icon: TriangleAlert },
  undecided: { tone: "neutral", icon: Flag },
} as const;

const SUCCESS_WHEN = { passed: looks.completed, unjudged: looks.doubtful, unchecked: looks.undecided };

const WARNINGS = [
  "all_steps_failed",
  "steps_failed",
  "tests_left_failing",
  "criterion_doubtful",
  "answer_cut",
  "step_cut",
  "sub_agent_unfinished",
  "model_odd_ending",
  "pass_uncertain",
  "user_failed",
  "user_unfinished",
] as const;

type Term = StopReason | (typeof WARNINGS)[number] | "failedBroken" | "finishedBroken";

interface Look {
  tone: Tone;
  icon: LucideIcon;
}

interface StopBadgeProps {
  reason: StopReason | undefined;
  /** The code of the run's worst warning. */
  warning?: string;
  /** "elsewhere" is for a stop that checks or a simulated user follow, so that it claims nothing about them. */
  standing?: Standing | "elsewhere";
}

export function StopBadge({ reason, warning, standing }: StopBadgeProps): ReactNode {
  const terms = useTerms();
  if (!reason) return <Badge>{terms("unfinished")}</Badge>;

  const { term, look } = endingOf(reason, warning);
  const isSuccess = look === looks.completed;
  const outcome = standing === "elsewhere" ? "unchecked" : standing?.outcome;

  // Checks can make an ending look worse, and never better.
  const shown = outcome === "failed" ? looks.failed : outcome && isSuccess ? SUCCESS_WHEN[outcome] : look;

  const verdict = typeof standing === "object" && verdictText(standing, reason, terms);

  return (
    <Badge {...shown} className="h-auto! min-h-5 *:whitespace-normal!">
      {verdict ? `${terms(isSuccess ? "finished" : term)} · ${verdict}` : terms(term)}
    </Badge>
  );
}

/** A run that did not complete looks like no success, so it need not say that it is unchecked too. */
function verdictText(standing: Standing, reason: StopReason, terms: ReturnType<typeof useTerms>): string {
  if (standing.outcome === "unchecked") return STATUS_OF[reason] === "completed" ? terms("unchecked") : "";
  return terms(`checks_${standing.outcome}`, { share: standing.count, count: standing.total });
}

function endingOf(reason: StopReason, warning: string | undefined): { term: Term; look: Look } {
  const status = STATUS_OF[reason];
  const isBroken = warning !== undefined && isSandboxFault({ code: warning });
  if (isBroken && followsFromFault(reason)) return { term: "failedBroken", look: looks.failed };

  const caveat = isBroken ? "finishedBroken" : WARNINGS.find((each) => each === warning);
  if (status !== "completed" || !caveat) return { term: reason, look: looks[status] };

  return { term: caveat, look: { ...looks.doubtful, ...(caveat === "all_steps_failed" && { tone: "failed" }) } };
}
