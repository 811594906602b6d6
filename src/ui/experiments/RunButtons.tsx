// Runs what has changed, says how far it has got, and stops it.

import { Pause, Square } from "lucide-react";
import type { ReactNode } from "react";
import { trialCount } from "../../core/trials";
import { modifierName, useKey } from "../app/keys";
import { Button } from "../controls/Button";
import { useMessages } from "../i18n/catalogue";
import { useFormats } from "../i18n/formats";
import { useTerms } from "../i18n/terms";
import { messages } from "./messages";
import { useBench, type Bench } from "./state/bench";
import {
  isAsPlanned,
  isCapped,
  isRunnable,
  startExperiment,
  stopExperiment,
  useSittings,
  waitingIn,
  type Sitting,
} from "./state/running";

export function RunButtons(): ReactNode {
  const t = useMessages(messages);
  const terms = useTerms();
  const bench = useBench();
  const { stored, isRunning } = bench;
  const sitting = useSittings((all) => all[stored.id]);

  const isAtWork = isRunning || sitting?.work !== undefined;
  const isEditedSince = sitting?.work !== undefined && !isAsPlanned(sitting, bench);
  const mayRun = waitingIn(bench) > 0 && isRunnable(bench) && !isCapped(bench) && (!isAtWork || isEditedSince);
  const label = useRunLabel(bench);

  useKey("Mod+Enter", t("runKey"), () => mayRun && startExperiment(bench));

  return (
    <>
      <Progress sitting={sitting} isAtWork={isAtWork} />
      {isRunning && (
        <>
          <Button
            icon={Pause}
            aria-label={t("pause")}
            title={t("pause")}
            onClick={() => stopExperiment(stored.id, "pause")}
          />
          <Button
            icon={Square}
            aria-label={terms("cancel")}
            title={terms("cancel")}
            onClick={() => stopExperiment(stored.id, "cancel")}
          />
        </>
      )}
      <Button
        variant="primary"
        className="min-w-40"
        aria-keyshortcuts="Control+Enter"
        disabled={!mayRun}
        onClick={() => startExperiment(bench)}
      >
        {isAtWork && !mayRun ? t("running") : label}
        {mayRun && (
          <kbd aria-hidden className="font-sans text-xs font-normal opacity-75 max-sm:hidden">
            {modifierName()} ↵
          </kbd>
        )}
      </Button>
    </>
  );
}

function useRunLabel(bench: Bench): string {
  const t = useMessages(messages);
  const { columns } = bench.board;
  const count = waitingIn(bench);
  const toRetry = columns.reduce((sum, column) => sum + column.toRetry, 0);

  if (trialCount(bench.experiment) === 0) return t("nothingToRun");
  if (count === 0) return t("upToDate");
  if (count === toRetry) return t("retry", { count });
  if (columns.some(({ countsEarlier }) => countsEarlier)) return t("runChanged", { count });
  if (bench.stored.isInterrupted && !bench.isRunning) return t("resume");

  return t(count === trialCount(bench.experiment) ? "runAll" : "runChanged", { count });
}

/** Once all has stopped, the columns' totals say as much, so it is then left to screen readers. */
function Progress({ sitting, isAtWork }: { sitting?: Sitting; isAtWork: boolean }): ReactNode {
  const t = useMessages(messages);
  const formats = useFormats();
  const bench = useBench();

  const whole = trialCount(sitting?.work ? sitting.plan.experiment : bench.experiment);
  const arrived = sitting?.work ? bench.latestNumber + 1 - sitting.resultsBefore : 0;
  const left = sitting?.work ? Math.max(0, sitting.trials - arrived) : waitingIn(bench);
  const time = sitting && arrived > 0 && left > 0 && ((Date.now() - sitting.since) / arrived) * left;

  return (
    <span role="status" className={isAtWork || bench.stored.isInterrupted ? "text-muted tabular-nums" : "sr-only"}>
      {t("progress", { done: formats.number(whole - left), count: whole })}
      {time && <span aria-hidden> · {t("timeLeft", { time: formats.duration(time) })}</span>}
    </span>
  );
}
