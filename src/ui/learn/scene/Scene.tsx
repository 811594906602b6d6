// A run at the moment that a lesson's step speaks of, in the panels that the step asks for.

import { clsx } from "clsx";
import { lazy, useMemo, useState, type ReactNode } from "react";
import { textOf } from "../../../core/request";
import type { LessonStep } from "../../../formats/lesson-schema";
import { RunView } from "../../../views/run-view";
import { phaseOfLoop } from "../../../views/source-marks";
import { momentOfStep } from "../../../views/step-moment";
import { PlanPanel } from "../../plan/PlanPanel";
import { RequestPanel } from "../../request/RequestPanel";
import { MomentContext } from "../../state/moment";
import { usePutOnStage } from "../on-stage";
import { Exchange } from "./Exchange";
import { SourceList } from "./SourceList";
import { Story } from "./Story";

const LoopPanel = lazy(() => import("./LoopPanel"));

/** Two panels lie side by side, or on a phone one above the other. */
const LAYOUTS: Partial<Record<NonNullable<LessonStep["show"]>, string>> = {
  plan: "max-md:grid-rows-[minmax(18rem,1fr)_minmax(0,1fr)] md:grid-cols-2",
  context: "max-md:grid-rows-[minmax(0,2fr)_minmax(0,3fr)] md:grid-cols-[2fr_3fr]",
  source: "max-md:grid-rows-2 md:grid-cols-[3fr_2fr]",
};

export function Scene({ view, step }: { view: RunView; step: LessonStep }): ReactNode {
  const { show = "turns", phase } = step;
  const { cursor: start, horizon } = useMemo(() => momentOfStep(view, step), [view, step]);
  const [cursor, moveTo] = useState(start);
  usePutOnStage(view, cursor);

  const soFar = useMemo(() => new RunView(view.events.slice(0, horizon + 1)), [view, horizon]);
  const whole = useMemo(() => ({ view, cursor, moveTo }), [view, cursor]);
  const told = useMemo(() => ({ view: soFar, cursor, moveTo }), [soFar, cursor]);
  // The plan stays as the narration has it while its evidence is looked at.
  const latest = useMemo(() => ({ view: soFar, cursor: horizon, moveTo }), [soFar, horizon]);

  // Reading a reply's calls leaves no event for the cursor to stand on.
  const litPhase = phase === "parse" && cursor === start ? phase : phaseOfLoop(view, cursor);
  const answered = litPhase === "reply" || litPhase === "parse" ? soFar.turnAt(cursor) : undefined;

  return (
    <div className={clsx("grid min-h-[28rem] flex-1 basis-0 grid-cols-1 grid-rows-1 gap-2 md:min-h-0", LAYOUTS[show])}>
      <MomentContext value={latest}>{show === "plan" && <PlanPanel />}</MomentContext>
      <MomentContext value={told}>
        {show === "turns" && <Story phase={litPhase} />}
        {show === "plan" && <Story beside={textsOfPlan(soFar)} />}
        {show === "context" && <Story beside={textsSentAt(view, start)} />}
      </MomentContext>
      <MomentContext value={whole}>
        {show === "context" && <SourceList />}
        {show === "source" && <LoopPanel phase={litPhase} />}
        {show === "source" && <Exchange as={step.as} answered={answered} />}
        {show === "request" && <RequestPanel as={step.as} />}
      </MomentContext>
    </div>
  );
}

function textsOfPlan({ plans }: RunView): string[] {
  const { steps = [], criteria = [] } = plans.at(-1)?.plan ?? {};
  return [...steps.map(({ title }) => title), ...criteria.map(({ text }) => text)];
}

function textsSentAt(view: RunView, cursor: number): string[] {
  const turn = view.turnAt(cursor);
  return turn ? view.requests.at(turn.seq).sources.map(textOf) : [];
}
