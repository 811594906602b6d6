// A lesson's step that shows both protocols side by side, on the lesson's script or on a real model.

import type { ReactNode } from "react";
import type { LessonStep, LoadedLesson } from "../../../formats/lesson-schema";
import { scenarioOfStep } from "../../../scenarios/lesson-scenarios";
import type { Frame } from "../../../views/lockstep";
import { Failure } from "../../controls/Failure";
import { Loading } from "../../controls/Lazy";
import { Notice } from "../../controls/Notice";
import { useMessages } from "../../i18n/catalogue";
import { Lockstep } from "./Lockstep";
import { messages } from "./messages";
import { useScriptedPair } from "./pair";
import { useRealRun } from "./real-run";
import { RealRunRow } from "./RealModel";
import { TaskBar } from "./TaskBar";

export function LockstepStep({ lesson, step }: { lesson: LoadedLesson; step: LessonStep }): ReactNode {
  const t = useMessages(messages);
  const scenario = scenarioOfStep(lesson, step);
  const scripted = useScriptedPair(scenario);
  const real = useRealRun(scenario);

  const { pair, error } = real.model ? real : { pair: scripted.data, error: scripted.error };
  const obstacle = real.model ? undefined : pair?.scriptObstacle;
  // A real model takes as many turns as it likes, so a step about the script's end shows the model's end.
  const isAtEnd = scripted.data && frameOf(scripted.data.frames, step) === scripted.data.frames.at(-1);
  const frame = isAtEnd ? pair?.frames.at(-1) : pair && frameOf(pair.frames, step);

  return (
    <>
      <TaskBar scenario={scenario} phase={frame?.phase} real={real} />
      <RealRunRow real={real} caveat={t("narratesScript")} />
      <Failure error={error} />
      {obstacle && <Notice tone="harness">{t(obstacle)}</Notice>}
      {pair && frame && <Lockstep pair={pair} frame={frame} asText={step.as === "text"} />}
      {!pair && !error && !real.model && <Loading />}
    </>
  );
}

function frameOf(frames: Frame[], { turn = 1, phase = "observe" }: LessonStep): Frame | undefined {
  return frames.find((each) => each.react?.number === turn && each.phase === phase) ?? frames.at(-1);
}
