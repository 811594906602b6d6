// What follows a stop: a simulated user's leaving, and the checks.

import type { ReactNode } from "react";
import { verdictOf } from "../../core/verdict";
import type { EventOf } from "../../journal/events";
import { Asked } from "../checks/Asked";
import { CheckList } from "../checks/CheckList";
import { looks } from "../checks/looks";
import { useMessages } from "../i18n/catalogue";
import { useProblemText } from "../i18n/problem-text";
import { messages } from "./messages";
import { Speech } from "./Speech";

export function LeavingLine({ event: { seq, asked, problem } }: { event: EventOf<"user.left"> }): ReactNode {
  const t = useMessages(messages);
  const problemText = useProblemText();

  return (
    <Speech seq={seq} who={t("simulated")} tone={problem ? "failed" : "user"}>
      <span className={problem ? "text-failed" : "text-muted"}>{problem ? problemText(problem) : t("userLeft")}</span>
      <Asked label={t("simulatedRequest")} asked={asked} />
    </Speech>
  );
}

export function ChecksLine({ event: { seq, checks } }: { event: EventOf<"run.checked"> }): ReactNode {
  const t = useMessages(messages);
  const { outcome, passed, total } = verdictOf(checks);

  return (
    <Speech seq={seq} who={t("checks")} tone={looks[outcome].tone} aside={t("checksPassed", { passed, total })}>
      <CheckList checks={checks} />
    </Speech>
  );
}
