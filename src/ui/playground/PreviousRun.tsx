// Under a run that has stopped: the way to compare it with the run of its scenario before it.

import { Columns2 } from "lucide-react";
import type { ReactNode } from "react";
import type { RunInfo } from "../../worker/exchange";
import { hrefOf } from "../app/route";
import { useMessages } from "../i18n/catalogue";
import { isIdForRun } from "../state/library";
import { useQuery } from "../state/queries";
import { worker } from "../state/worker";
import { messages } from "./messages";

export default function PreviousRun({ info }: { info: RunInfo }): ReactNode {
  const t = useMessages(messages);
  // Asked again when the user comes back to this tab, since another may have deleted the run.
  const { data: previous } = useQuery({
    queryKey: ["previous", info.id],
    queryFn: async () => runBefore(info, await worker.ask((it) => it.listRuns())) ?? null,
    gcTime: 0,
    refetchOnWindowFocus: true,
  });
  // A fork's notice already leads to the comparison with its original.
  if (!previous || previous.id === info.parent?.id) return null;

  return (
    <a
      className="focus-inside flex shrink-0 items-center gap-1.5 border-t px-3 py-1.5 font-medium text-user hover:bg-neutral-soft"
      href={hrefOf({ screen: "runs", path: ["compare", previous.id, info.id] })}
    >
      <Columns2 aria-hidden className="size-3.5 shrink-0" />
      {t("comparePrevious")}
    </a>
  );
}

/** `runs` has the newest first. A scenario that was taken from a run counts that run as its first. */
function runBefore({ id, date, scenarioId }: RunInfo, runs: RunInfo[]): RunInfo | undefined {
  if (scenarioId === undefined) return undefined;

  const earlier = runs.filter((run) => run.id !== id && run.date <= date);
  return earlier.find((run) => (run.scenarioId === scenarioId && ranItsCourse(run)) || isIdForRun(scenarioId, run.id));
}

/** A run that was given up for the next edit has no answer to compare. */
function ranItsCourse({ stopReason }: RunInfo): boolean {
  return stopReason !== undefined && stopReason !== "cancelled";
}
