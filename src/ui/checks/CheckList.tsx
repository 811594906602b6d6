// Each check of a run, with its result and the reason for it.

import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Check } from "../../core/checks";
import { Folded } from "../controls/Folded";
import { toneClasses } from "../controls/tone";
import { useMessages } from "../i18n/catalogue";
import { Asked } from "./Asked";
import { useExpectation } from "./check-text";
import { useFailureText } from "./failure-text";
import { looks } from "./looks";
import { messages } from "./messages";

const SHORT_SUBJECT = 160;

export function CheckList({ checks }: { checks: readonly Check[] }): ReactNode {
  const t = useMessages(messages);
  // How a run with a broken sandbox happened to stop is not why it failed.
  const isSandboxBroken = checks.some(({ kind }) => kind === "sandbox");

  return (
    <ul aria-label={t("checks")} className="flex min-w-0 flex-col gap-1.5">
      {checks.map((check, at) => (
        <li key={at} className="flex items-start gap-2">
          <Outcome outcome={check.outcome} />
          <div className="flex min-w-0 flex-1 flex-col gap-0.5 wrap-anywhere">
            <Expectation check={check} />
            {!(isSandboxBroken && check.kind === "completed") && <Reasons check={check} />}
          </div>
        </li>
      ))}
    </ul>
  );
}

function Outcome({ outcome }: Pick<Check, "outcome">): ReactNode {
  const t = useMessages(messages);
  const { tone, icon: Icon } = looks[outcome];

  return (
    <span
      role="img"
      aria-label={t(outcome)}
      title={t(outcome)}
      className={clsx("grid size-5 shrink-0 place-items-center rounded-[5px]", toneClasses[tone])}
    >
      <Icon aria-hidden className="size-3" strokeWidth={2.75} />
    </span>
  );
}

function Expectation({ check }: { check: Check }): ReactNode {
  const { words, subject } = useExpectation()(check);
  const look =
    check.kind === "rubric" || check.kind === "user"
      ? "italic"
      : "rounded bg-neutral-soft px-1 py-px font-mono text-xs";
  const isLong = subject.length > SHORT_SUBJECT || subject.trim().includes("\n");

  return (
    <div>
      {words}{" "}
      {isLong ? (
        <div className={look}>
          <Folded text={subject} lines={3} />
        </div>
      ) : (
        subject && <span className={clsx(look, "whitespace-pre-wrap")}>{subject}</span>
      )}
    </div>
  );
}

function Reasons({ check: { kind, outcome, problem, reason, warnings = [], asked } }: { check: Check }): ReactNode {
  const t = useMessages(messages);
  const failureText = useFailureText();
  const colour = { passed: "text-muted", failed: "text-failed", unjudged: "text-harness" }[outcome];

  // A script gives its verdict whatever the answer was, so it must not be taken for a model's.
  const byJudge = asked?.model === "scripted" ? "scriptedReason" : "reason";
  // A judge's reason says all that the problem made from it would.
  const why = reason && outcome !== "unjudged" ? t(byJudge, { reason }) : problem && failureText(problem);

  return (
    <>
      {why && (
        <div className={colour}>
          <Folded text={why} lines={4} />
        </div>
      )}
      {warnings.map((warning, at) => (
        <p key={at} className="text-harness">
          {failureText(warning)}
        </p>
      ))}
      {asked && <Asked label={t(kind === "user" ? "userRequest" : "judgeRequest")} asked={asked} />}
    </>
  );
}
