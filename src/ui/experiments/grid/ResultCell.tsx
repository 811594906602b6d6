// What one variant made of one row: its verdict, its calls, its answer, and why it failed.

import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { TrialResult } from "../../../core/experiment";
import { onlyFinished, resultsIn, slotsOf, type Slot } from "../../../views/board";
import { useShortCause } from "../../checks/check-text";
import { useFailureText } from "../../checks/failure-text";
import { Badge } from "../../controls/Badge";
import { useMessages } from "../../i18n/catalogue";
import { showDialog } from "../dialogs/open";
import { messages } from "../messages";
import { Answer, causeBesideChecks, Outcome, RunLinks } from "../result-parts";
import { useBench } from "../state/bench";

const MOST_CALLS = 4;

export function ResultCell({ row, variant }: { row: number; variant: number }): ReactNode {
  const t = useMessages(messages);
  const { experiment, board } = useBench();
  const slots = slotsOf(experiment, board, row, variant);
  const repeat = tellingRepeat(slots);
  const { result, isEarlier } = slots[repeat] as Slot;

  if (!result) {
    return (
      <div role="cell" className="px-3 py-2 text-xs text-muted">
        {t("notRun")}
      </div>
    );
  }

  const peers = resultsIn(slots.filter((slot) => slot.isEarlier === isEarlier));

  return (
    <div
      role="cell"
      className="group relative flex flex-col gap-0.5 px-3 pt-1.5 pb-2 focus-within:bg-selected hover:bg-selected"
    >
      <div className="flex flex-wrap items-center gap-x-1.5 gap-y-0.5">
        <button
          type="button"
          title={t("showDetails")}
          className={clsx(
            "flex min-h-6 items-center rounded-[5px] after:absolute after:inset-0",
            isEarlier && "set-back",
          )}
          onClick={() => showDialog({ name: "cell", row, variant, repeat })}
        >
          {slots.length > 1 ? <Repeats results={peers} /> : <Outcome result={result} />}
        </button>
        {isEarlier && <Badge tone="harness">{t("earlier")}</Badge>}
        <Calls names={result.calls} isSetBack={isEarlier} />
      </div>

      <div className={clsx("flex flex-col gap-0.5", isEarlier && "set-back")}>
        <Answer isShort answer={result.answer} />
        <Reasons result={result} />
      </div>

      <div className="absolute top-1.5 right-1.5 flex gap-2.5 rounded bg-selected px-1.5 text-xs font-semibold not-group-focus-within:not-group-hover:opacity-0 pointer-coarse:hidden">
        <RunLinks row={row} variant={variant} repeat={repeat} />
      </div>
    </div>
  );
}

/** Of several repeats, a cell shows a current one, and of those one that went wrong. */
function tellingRepeat(slots: Slot[]): number {
  const rank = ({ result, isEarlier }: Slot): number =>
    result ? (isEarlier ? 2 : 0) + Number(result.outcome === "passed") : Infinity;

  return slots.reduce((best, slot, repeat) => (rank(slot) < rank(slots[best] as Slot) ? repeat : best), 0);
}

function Repeats({ results }: { results: TrialResult[] }): ReactNode {
  const t = useMessages(messages);
  const judged = results.filter(({ outcome }) => outcome !== "unreached");
  const passes = judged.filter(({ outcome }) => outcome === "passed");
  if (judged.length === 0) return <Badge tone="harness">{t("unreached")}</Badge>;

  const isClean = passes.length === results.length && !passes.some(({ warnings }) => warnings?.length);
  if (isClean && results.every(onlyFinished)) return <Badge>{t("finished")}</Badge>;

  return (
    <Badge tone={isClean ? "passed" : passes.length === 0 ? "failed" : "harness"}>
      {t("runsPassed", { passed: passes.length, count: judged.length })}
    </Badge>
  );
}

function Calls({ names, isSetBack }: { names: string[] | undefined; isSetBack: boolean }): ReactNode {
  const t = useMessages(messages);
  const { scenarios } = useBench();
  if (!names || scenarios.every(({ tools }) => tools?.length === 0 && names.length === 0)) return null;
  if (names.length === 0) return <span className="text-xs text-muted">{t("noCalls")}</span>;

  return (
    <>
      {names.slice(0, MOST_CALLS).map((name, place) => (
        <Badge key={place} mono tone={isSetBack ? "neutral" : "tool"} className="font-normal!">
          {name}
        </Badge>
      ))}
      {names.length > MOST_CALLS && <span className="text-xs text-muted">+{names.length - MOST_CALLS}</span>}
    </>
  );
}

function Reasons({ result }: { result: TrialResult }): ReactNode {
  const shortCause = useShortCause();
  const failureText = useFailureText();
  const { outcome, checks = [], cause, warnings = [] } = result;
  const missed = checks.filter((check) => check.outcome !== "passed");

  const reasons =
    outcome === "failed" && !causeBesideChecks(result)
      ? missed.map(shortCause)
      : (cause ? [cause] : warnings).map(failureText);
  if (reasons.length === 0) return null;

  return (
    <p className={clsx("line-clamp-3 text-xs wrap-anywhere", outcome === "failed" ? "text-failed" : "text-harness")}>
      {reasons.join(" · ")}
    </p>
  );
}
