// The learner edits one value of a scenario, which is then really run and judged on each of the exercise's cases.

import { useMemo, useState, type ReactNode } from "react";
import type { LoadedLesson } from "../../../formats/lesson-schema";
import { RunView } from "../../../views/run-view";
import { MomentContext } from "../../state/moment";
import { usePutOnStage } from "../on-stage";
import { Actions } from "./Actions";
import { useAttempt, type JudgedCase } from "./attempt";
import { AttemptPanel } from "./AttemptPanel";
import { CaseChips } from "./CaseChips";
import { CaseRun } from "./CaseRun";
import { Verdict } from "./Verdict";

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
      <div className="grid flex-1 grid-cols-1 content-start gap-2 md:min-h-0 md:grid-cols-[minmax(0,3fr)_minmax(0,2fr)] md:grid-rows-[minmax(0,1fr)_auto]">
        <div className="md:min-h-0">
          <AttemptPanel edit={lesson.exercise.edit} attempt={attempt} />
        </div>

        <div className="flex flex-wrap items-center gap-x-3 gap-y-2 px-1 md:col-span-2 md:row-start-2">
          <CaseChips
            cases={lesson.exercise.cases ?? []}
            attempt={attempt}
            selected={index}
            onSelect={(at) => cases && setSelection({ among: cases, index: at })}
          />
          <Actions attempt={attempt} />
        </div>

        <div className="flex min-h-0 flex-col gap-2 md:col-start-2 md:row-start-1">
          <Verdict attempt={attempt} selected={index} total={lesson.exercise.cases?.length ?? 1} />
          <div className="min-h-0 max-md:h-96 md:flex-1">
            <CaseRun shown={shown} isLoading={!cases && !attempt.error} />
          </div>
        </div>
      </div>
    </MomentContext>
  );
}
