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

export function Verdict({ attempt, selected }: { attempt: Attempt; selected: number }): ReactNode {
  const t = useMessages(messages);
  const { state, error, cases = [] } = attempt;
  const shown = cases[selected];
  const passed = cases.filter(({ outcome }) => outcome === "passed").length;
  const isSolved = state === "checked" && !error && passed === cases.length;
  const hasVerdict = state === "checked" || state === "edited";
  // The cases' own marks show the count, so it is only read out.
  const isTold = state === "checked" && Boolean(error ?? shown?.slip);

  return (
    <div className="flex shrink-0 flex-col gap-1.5 overflow-auto md:max-h-1/2">
      {state !== "checking" && <Failure error={error} />}
      {hasVerdict && shown?.slip && <SlipNotice judged={shown} slip={shown.slip} />}
      <Notice role="status" tone={isSolved ? "passed" : "neutral"} className={isTold ? "sr-only" : undefined}>
        {isSolved ? t("solved") : t(state, { passed, total: cases.length })}
      </Notice>
    </div>
  );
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
