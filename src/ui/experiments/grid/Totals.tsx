// How a variant did on all of the cases, and against the baseline.

import { clsx } from "clsx";
import type { ReactNode } from "react";
import { onlyFinished } from "../../../views/board";
import { hasInterval } from "../../../views/paired";
import type { Comparison, Tally } from "../../../views/results";
import { Badge } from "../../controls/Badge";
import { useMessages } from "../../i18n/catalogue";
import { useFormats } from "../../i18n/formats";
import { showDialog } from "../dialogs/open";
import { messages } from "../messages";
import { useBench } from "../state/bench";
import { letterOf } from "../state/variants";

const TONES = { better: "passed", worse: "failed", unclear: "neutral" } as const;

export const points = (rate: number): number => Math.round(rate * 100);

export function Totals({ variant }: { variant: number }): ReactNode {
  const t = useMessages(messages);
  const formats = useFormats();
  const { standings, board } = useBench();
  const total = standings.variants[variant]?.total as Tally;
  const { passed, judged, unreached, rate, interval, tokens, estimated, ms } = total;
  const comparison = standings.comparisons.find((each) => each.variant === variant && each.rows > 0);
  const isUnchecked = board.counted.every((result) => result.outcome !== "passed" || onlyFinished(result));

  if (judged + unreached === 0) {
    return (
      <div role="cell" className="flex items-center px-3 text-muted">
        {t("notRunYet")}
      </div>
    );
  }

  const figures = [
    hasInterval(total) && `${interval.map(points).join("–")}%`,
    formats.tokens(Math.round(tokens), estimated),
    formats.duration(ms),
  ];

  return (
    <div role="cell" className={clsx("flex", board.columns[variant]?.countsEarlier && "set-back")}>
      <button
        type="button"
        title={t("showSummary")}
        className="focus-inside flex min-w-0 grow flex-wrap content-center items-center gap-x-2 gap-y-1 px-3 py-1.5 text-left tabular-nums hover:bg-selected"
        onClick={() => showDialog({ name: "summary" })}
      >
        <span aria-hidden className="font-semibold text-muted tall:hidden">
          {letterOf(variant)}
        </span>
        {judged > 0 && (
          <>
            <strong className="min-w-14 font-semibold">
              {t("share", { passed: formats.number(passed), judged: formats.number(judged) })}
            </strong>{" "}
            <span aria-hidden className="mr-auto h-2 w-[22%] overflow-hidden rounded-full bg-line">
              <span
                className={clsx("block h-full", isUnchecked ? "bg-muted" : "bg-passed")}
                style={{ width: `${rate * 100}%` }}
              />
            </span>
            <span className="text-xs text-muted">{figures.filter(Boolean).join(" · ")}</span>{" "}
          </>
        )}
        {unreached > 0 && <Badge tone="harness">{t("unjudgedCount", { count: unreached })}</Badge>}
        {comparison && <ComparisonBadge comparison={comparison} />}
      </button>
    </div>
  );
}

/** It has no colour while either side is from before an edit. */
export function ComparisonBadge({ comparison }: { comparison: Comparison }): ReactNode {
  const t = useMessages(messages);
  const { columns } = useBench().board;
  const { variant, verdict, fixes, breaks } = comparison;
  const isEarlier = columns[0]?.countsEarlier || columns[variant]?.countsEarlier;

  return (
    <Badge tone={isEarlier ? "neutral" : TONES[verdict]}>
      {fixes + breaks === 0 ? t("noChange") : t(verdict, { fixes, breaks })}
    </Badge>
  );
}
