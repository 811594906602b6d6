// How an attempt went, in the learner's terms.

import type { ReactNode } from "react";
import { sourceMarks } from "../../../views/source-marks";
import type { Slip } from "../../../views/slips";
import { useFailureText } from "../../checks/failure-text";
import { Failure } from "../../controls/Failure";
import { Notice } from "../../controls/Notice";
import { useMessages } from "../../i18n/catalogue";
import { useWords } from "../../i18n/terms";
import type { Attempt, JudgedCase } from "./attempt";
import { messages } from "./messages";
import { mistypingIn } from "./mistyping";

interface VerdictProps {
  attempt: Attempt;
  selected: number;
  /** How many cases the exercise has, whether or not they were all run. */
  total: number;
}

export function Verdict({ attempt, selected, total }: VerdictProps): ReactNode {
  const t = useMessages(messages);
  const { state, error, cases = [] } = attempt;
  const shown = cases[selected];
  const passed = cases.filter(({ outcome }) => outcome === "passed").length;
  const isSolved = state === "checked" && !error && passed === total;
  // The cases' own marks show the count, so it is only read out.
  const isTold = state === "checked" && Boolean(error ?? shown?.slip);

  return (
    <div className="flex shrink-0 flex-col gap-1.5 overflow-auto md:max-h-1/2">
      {state !== "checking" && <Cause attempt={attempt} shown={shown} />}
      <Notice role="status" tone={isSolved ? "passed" : "neutral"} className={isTold ? "sr-only" : undefined}>
        {isSolved ? t("solved") : t(state, { passed, total })}
      </Notice>
    </div>
  );
}

function Cause({ attempt: { checked, language, error }, shown }: { attempt: Attempt; shown?: JudgedCase }): ReactNode {
  const t = useMessages(messages);
  if (checked === undefined) return <Failure error={error} />;

  const hasBroken = error !== null || shown?.slip?.kind === "fault";
  const mistyping = hasBroken ? mistypingIn(checked, language) : undefined;
  if (mistyping) {
    return (
      <Notice role="alert" tone="failed">
        {mistyping.kind === "empty" && t("empty")}
        {mistyping.kind === "fence" && t("fence", mistyping)}
        {mistyping.kind === "wideMark" && t("wideMark", mistyping)}
      </Notice>
    );
  }

  return shown?.slip && !error ? <SlipNotice judged={shown} slip={shown.slip} /> : <Failure error={error} />;
}

function SlipNotice({ judged, slip }: { judged: JudgedCase; slip: Slip }): ReactNode {
  const t = useMessages(messages);
  const words = useWords();
  const failureText = useFailureText();
  const { name, otherwise, outcome, view } = judged;

  // The author's sentence is about a miss. It would mislead where code broke, or where the case could not be judged.
  const meaning = outcome === "failed" && slip.kind === "miss" && otherwise ? words(otherwise) : undefined;
  const isOwnReason = slip.problem.code.startsWith("check_objected");
  const line = sourceMarks(view, slip.seq).lit?.line;

  return (
    <Notice
      role="alert"
      tone={outcome === "failed" ? "failed" : "harness"}
      title={name && t("caseIs", { name: words(name) })}
    >
      {[meaning, (!meaning || isOwnReason) && failureText(slip.problem), line && t("seeLine", { line })]
        .filter(Boolean)
        .join(" ")}
    </Notice>
  );
}
