// One call to the planner: what it decided, and on selection its exact reply.

import type { ReactNode } from "react";
import { asObject, asText, parseJson } from "../../core/json";
import { holds } from "../../views/search";
import { endOf, replyOf, type TurnView } from "../../views/turns";
import { Code } from "../controls/Code";
import { useMessages, type Translate } from "../i18n/catalogue";
import { useGlimpse } from "../state/moment";
import { ForkReplyButton } from "./ForkButtons";
import { messages } from "./messages";
import { Retries } from "./Retries";
import { Reached, useSoughtAt } from "./search/Reached";
import { Speech } from "./Speech";
import { TurnAlerts } from "./TurnAlerts";

export function PlannerRow({ turn, isCurrent }: { turn: TurnView; isCurrent: boolean }): ReactNode {
  const t = useMessages(messages);
  const { view, cursor } = useGlimpse();
  const reply = replyOf(turn);
  const isOpen = isCurrent && cursor < view.last;
  const sought = useSoughtAt(turn.ending?.seq, turn.refusal?.seq);
  const { reasoning = "" } = reply?.message ?? {};

  return (
    <div className="flex flex-col gap-1.5">
      <Reached pattern={sought}>
        <Speech
          seq={turn.plan?.seq ?? endOf(turn)}
          who={t("planner")}
          tone="harness"
          aside={isOpen && <ForkReplyButton turn={turn} />}
        >
          <span className="text-muted">{decisionOf(turn, t)}</span>
        </Speech>
        {holds(reasoning, sought) && <Code text={reasoning} lines={6} />}
        {reply && (isOpen || turn.refusal || sought) && <Code text={reply.message.content} lines={6} />}
        <TurnAlerts turn={turn} />
      </Reached>
      <Retries turn={turn} />
    </div>
  );
}

export function decisionOf(turn: TurnView, t: Translate<typeof messages.en>): string {
  if (!turn.ending) return t("planning");
  if (turn.refusal || !replyOf(turn)) return "";

  const { before, after } = turn.plan ?? {};
  if (after && after.version !== before?.version) {
    const { version, reason, steps } = after;
    return reason ? t("replanned", { version, reason }) : t("planned", { count: steps.length });
  }

  const active = before?.steps.find(({ status }) => status === "active");
  const step = after?.steps.find(({ id }) => id === active?.id);
  if (step?.status === "done") return t("stepDone", { title: step.title });
  if (step?.status === "blocked") return t("stepBlocked", { title: step.title });

  const verdict = parseJson(replyOf(turn)?.message.content ?? "");
  return (verdict.ok && asText(asObject(verdict.value).replan)) || t("stepOpen");
}
