// A lesson's step that shows both protocols side by side.

import type { ReactNode } from "react";
import type { LessonStep, LoadedLesson } from "../../../formats/lesson-schema";
import { scenarioOfStep } from "../../../scenarios/lesson-scenarios";
import { seqOf } from "../../../views/lockstep";
import { Failure } from "../../controls/Failure";
import { Loading } from "../../controls/Lazy";
import { usePutOnStage } from "../on-stage";
import { usePair } from "../runs";
import { Lockstep } from "./Lockstep";

export function LockstepStep({ lesson, step }: { lesson: LoadedLesson; step: LessonStep }): ReactNode {
  const { turn = 1, phase = "observe" } = step;
  const { data: pair, error } = usePair(scenarioOfStep(lesson, step));
  const frame = pair?.frames.find((each) => each.react?.number === turn && each.phase === phase) ?? pair?.frames.at(-1);

  usePutOnStage(pair?.react, frame?.react ? seqOf(frame.react, frame.phase) : 0);

  if (error) return <Failure error={error} />;
  return pair && frame ? <Lockstep pair={pair} frame={frame} /> : <Loading />;
}
