// One tool call: a line that says how it went, which opens to show what it did.

import { Ban, Bot, Check, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { asWritten } from "../../core/json";
import type { ToolCall } from "../../core/messages";
import { exactArguments } from "../../core/tool";
import { holds } from "../../views/search";
import { stateLine } from "../../views/state-lines";
import type { CallView } from "../../views/turns";
import { Badge } from "../controls/Badge";
import { Folded } from "../controls/Folded";
import { TestBadge } from "../files/TestList";
import { useMessages } from "../i18n/catalogue";
import { useFormats } from "../i18n/formats";
import { useTerms } from "../i18n/terms";
import { useGlimpse } from "../state/moment";
import { CallBody } from "./CallBody";
import { messages } from "./messages";
import { Reached, useSoughtAt } from "./search/Reached";
import { WaitCard } from "./WaitCard";

export function CallCard({ view: call, isCurrent }: { view: CallView; isCurrent: boolean }): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const formats = useFormats();
  const { view, cursor, moveTo, run } = useGlimpse();
  const [choice, setChoice] = useState<boolean>();
  const [closedOn, setClosedOn] = useState<RegExp>();

  const { seq, finished } = call;
  const isWaiting = view.turns.waits.has(call);
  const sought = useSoughtAt(seq, finished?.seq);
  const isInName = cursor === seq && holds(call.call.name, sought);
  const isOpen = sought ? sought !== closedOn : !isWaiting && (choice ?? (isCurrent && run?.state !== "running"));
  const { answer } = call.answers.find((each) => each.type === "question.answered") ?? {};
  const isTimed = finished && !finished.byLoop && !view.importedAt(finished.seq)?.lacks.includes("timings");

  function toggle(): void {
    setChoice(!isOpen);
    setClosedOn(isOpen ? sought : undefined);
    if (!isOpen) moveTo(finished?.seq ?? seq);
  }

  return (
    <div className={`overflow-hidden rounded-control border bg-panel ${seq > cursor ? "set-back" : ""}`}>
      <Reached pattern={isInName ? sought : undefined}>
        <button
          type="button"
          aria-expanded={isOpen}
          className="focus-inside flex h-7.5 w-full items-center gap-2 px-1.5 text-left"
          onClick={toggle}
        >
          <Badge tone="tool" mono className="max-w-1/2">
            {call.call.name}
          </Badge>
          {call.agent && <Bot aria-label={t("subAgent")} role="img" className="size-3.5 shrink-0 text-tool" />}
          <span className="min-w-0 flex-1 truncate font-mono text-xs">{subjectOf(call.call)}</span>
          {finished?.byLoop && <Badge>{t("yourLoop")}</Badge>}
          {finished?.edited && <Badge tone="user">{terms("edited")}</Badge>}
          {isTimed && <span className="shrink-0 text-xs text-muted">{formats.duration(finished.ms)}</span>}
          <Outcome call={call} isWaiting={isWaiting} />
        </button>
      </Reached>

      {answer && <p className="border-t bg-user-soft px-2 py-1 wrap-anywhere">{t("answered", { answer })}</p>}
      {(isOpen || finished?.state) && (
        <Reached pattern={isInName ? undefined : sought}>
          {finished?.state && (
            <div
              role="group"
              aria-label={t("stateChanged")}
              className="border-t px-2 py-1 font-mono text-xs text-muted"
            >
              <Folded text={finished.state.map(stateLine).join("\n")} lines={3} />
            </div>
          )}
          {isOpen && <CallBody call={call} />}
        </Reached>
      )}
      {isWaiting && run && run.state !== "watching" && <WaitCard call={call} />}
    </div>
  );
}

export function Outcome({
  call: { seq, finished, phase },
  isWaiting,
}: {
  call: CallView;
  isWaiting: boolean;
}): ReactNode {
  const t = useMessages(messages);
  const { view, run } = useGlimpse();

  if (isWaiting) return <Badge tone="user">{t("waits")}</Badge>;
  if (phase) return <Badge>{t(phase.phase === "boot" ? "booting" : "installing")}</Badge>;
  if (!finished) {
    const update = run?.live.find(({ of }) => of === seq);
    return (
      <Badge className="max-w-1/2">
        {update && "progress" in update
          ? update.progress
          : t(view.importedAt(seq) && !run?.agent ? "noResult" : "working")}
      </Badge>
    );
  }

  const { code = "" } = finished.problem ?? {};
  if (code === "cancelled") return <Badge icon={Ban}>{t("cancelled")}</Badge>;
  if (/^(approval_refused|tool_denied|blocked_by_hook)/.test(code))
    return (
      <Badge tone="harness" icon={Ban}>
        {t("denied")}
      </Badge>
    );
  if (finished.message.isError)
    return (
      <Badge tone="failed" icon={X}>
        {t("error")}
      </Badge>
    );
  if (finished.details?.kind === "tests") return <TestBadge report={finished.details.report} />;
  if (finished.details?.kind === "command" && finished.details.exitCode !== 0)
    return (
      <Badge tone="failed" icon={X}>
        {t("exited", { status: finished.details.exitCode })}
      </Badge>
    );

  return (
    <Badge tone="passed" icon={Check}>
      {t(finished.changes ? "patched" : "ok")}
    </Badge>
  );
}

export function subjectOf(call: ToolCall): string {
  const args = exactArguments(call);
  const text =
    typeof args === "string"
      ? args
      : asWritten(args.path ?? args.question ?? Object.values(args).map(asWritten).join(", "));

  return text.slice(0, 200);
}
