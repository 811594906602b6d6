// The parts of a result that both its cell and its dialog show.

import { clsx } from "clsx";
import { useMemo, type ReactNode } from "react";
import type { TrialResult } from "../../core/experiment";
import type { Problem } from "../../core/problem";
import { trialIndex } from "../../core/trials";
import { onlyFinished } from "../../views/board";
import { laidOutJson } from "../../views/json-layout";
import { hrefOf } from "../app/route";
import { VerdictBadge } from "../checks/VerdictBadge";
import { Badge } from "../controls/Badge";
import { Folded } from "../controls/Folded";
import { useMessages } from "../i18n/catalogue";
import { LONGEST_IN_A_CELL } from "./grid/row-text";
import { messages } from "./messages";
import { useBench } from "./state/bench";

const TONES = { passed: "passed", failed: "failed", unreached: "harness" } as const;

export function Outcome({ result }: { result: TrialResult }): ReactNode {
  const t = useMessages(messages);
  const { outcome, checks, warnings } = result;

  if (warnings?.length) return <Badge tone="harness">{t("warned")}</Badge>;
  if (outcome !== "unreached" && checks?.length) return <VerdictBadge checks={checks} />;
  if (onlyFinished(result)) return <Badge tone="neutral">{t("finished")}</Badge>;

  return <Badge tone={TONES[outcome]}>{t(outcome)}</Badge>;
}

/** A cause that no check gives, such as a setting that the server refused. */
export function causeBesideChecks({ cause, checks = [] }: TrialResult): Problem | undefined {
  return checks.some(({ problem }) => problem?.message === cause?.message) ? undefined : cause;
}

export function Answer({ answer, isShort }: { answer: TrialResult["answer"]; isShort?: boolean }): ReactNode {
  const json = useMemo(() => (answer ? laidOutJson(answer) : undefined), [answer]);
  if (!answer) return null;

  const text = json ?? answer.trim();
  return (
    <div className={clsx("wrap-anywhere whitespace-pre-wrap", json && "font-mono text-xs")}>
      {isShort ? (
        <p className={json ? "line-clamp-10" : "line-clamp-5"}>{text.slice(0, LONGEST_IN_A_CELL)}</p>
      ) : (
        <Folded text={text} lines={24} />
      )}
    </div>
  );
}

export function RunLinks({ row, variant, repeat }: { row: number; variant: number; repeat: number }): ReactNode {
  const t = useMessages(messages);
  const { experiment, board } = useBench();
  const runOf = (column: number): string | undefined =>
    board.slots[trialIndex(experiment, { variant: column, row, repeat })]?.result?.runId;

  const [run, baseline] = [runOf(variant), runOf(0)];
  const look = "leading-6 text-user hover:underline";
  if (!run) return null;

  return (
    <>
      <a className={look} href={hrefOf({ screen: "playground", params: { run } })}>
        {t("openRun")}
      </a>
      {variant > 0 && baseline && (
        <a className={look} href={hrefOf({ screen: "runs", path: ["compare", baseline, run] })}>
          {t("compareWithA")}
        </a>
      )}
    </>
  );
}
