// The learner edits one value of a scenario, which is then really run and judged on each of the exercise's cases.

import { useMemo, useState, type ReactNode } from "react";
import type { LoadedLesson } from "../../../formats/lesson-schema";
import { RunView } from "../../../views/run-view";
import { MomentContext } from "../../state/moment";
import { usePutOnStage } from "../on-stage";
import { useAttempt, type JudgedCase } from "./attempt";
import { CaseRun } from "./CaseRun";
import { Workbench } from "./Workbench";

/** What the learner chose to look at. It lapses with the runs that it was made among. */
interface Selection {
  among: JudgedCase[];
  index: number;
  cursor?: number;
}

export function Exercise({ name, lesson }: { name: string; lesson: LoadedLesson }): ReactNode {
  const attempt = useAttempt(name, lesson);
  const [selection, setSelection] = useState<Selection>();

  const { cases } = attempt;
  const chosen = selection?.among === cases ? selection : undefined;
  const firstFailed = attempt.state === "unchecked" ? 0 : (cases?.findIndex(({ slip }) => slip) ?? 0);
  const index = chosen?.index ?? Math.max(0, firstFailed);
  const shown = cases?.[index];

  // The verdict says how the checks went, and their code is the lesson's own business.
  const view = useMemo(
    () => shown && new RunView(shown.view.events.filter(({ type }) => type !== "run.checked")),
    [shown],
  );
  const cursor = chosen?.cursor ?? Math.min(shown?.slip?.seq ?? Infinity, view?.last ?? 0);

  const moment = useMemo(
    () =>
      cases &&
      view && {
        view,
        cursor,
        moveTo: (seq: number) => setSelection({ among: cases, index, cursor: seq }),
      },
    [cases, view, index, cursor],
  );
  usePutOnStage(shown?.view, cursor);

  return (
    <MomentContext value={moment}>
      <div className="grid min-h-0 flex-1 grid-cols-1 gap-2 md:grid-cols-[minmax(0,3fr)_minmax(0,2fr)] md:grid-rows-[minmax(0,1fr)]">
        <Workbench
          exercise={lesson.exercise}
          attempt={attempt}
          selected={index}
          onSelect={(at) => cases && setSelection({ among: cases, index: at })}
        />
        <div className="min-h-0 max-md:h-96">
          <CaseRun shown={shown} isLoading={!cases && !attempt.error} />
        </div>
      </div>
    </MomentContext>
  );
}
