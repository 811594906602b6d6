// The mistakes that only running a lesson shows: in what its steps point at, and in how its answers are judged.

import { ProblemError, problemOf, type Problem } from "../../core/problem";
import type { Scenario } from "../../core/scenario";
import { inEnglish } from "../../core/words";
import type { LessonStep, LoadedLesson } from "../../formats/lesson-schema";
import type { Path } from "../../formats/yaml";
import { scriptedModel } from "../../models/scripted/model";
import { attemptText, givenScenario, givenValue, scenarioOfStep } from "../../scenarios/lesson-scenarios";
import type { Sandboxes } from "../../tools/toolbox";
import type { RunView } from "../../views/run-view";
import { sidesOf } from "../comparison/sides";
import { judgeText } from "../exercise";
import { runScenario } from "../session";
import { answersOf } from "./exercise";
import { mistakeAt, type Found } from "./mistake";
import { problem } from "./problems";

export interface Bench {
  /** With the scenario's packages, if it has any. */
  sandboxesFor(scenario: Scenario): Promise<Sandboxes>;
  signal?: AbortSignal;
}

export async function stepMistakes(lesson: LoadedLesson, bench: Bench): Promise<Found[]> {
  const runs = new Map<string, RunView>();
  const found: Found[] = [];

  for (const [index, step] of lesson.steps.entries()) {
    const scenario = shownBy(lesson, step);
    const key = JSON.stringify(scenario);

    try {
      const view = runs.get(key) ?? (await run(scenario, bench));
      runs.set(key, view);

      const crash = earlyCrashIn(view);
      if (crash) throw new ProblemError(crash);

      found.push(...pointingMistakes(step, view, ["steps", index]));
    } catch (error) {
      const path = step.scenario ? ["steps", index, "scenario"] : ["scenario"];
      found.push(mistakeAt(path, problem("lesson_run_refused", { reason: problemOf(error).message })));
    }
    bench.signal?.throwIfAborted();
  }

  return found;
}

/** Side by side counts the turns of its ReAct side. No step is judged by `expect`. */
function shownBy(lesson: LoadedLesson, step: LessonStep): Scenario {
  const { expect, ...scenario } = scenarioOfStep(lesson, step);
  return step.show === "lockstep" ? sidesOf(scenario).react : scenario;
}

async function run(scenario: Scenario, bench: Bench): Promise<RunView> {
  const services = { model: scriptedModel(scenario), ...(await bench.sandboxesFor(scenario)) };
  return runScenario(scenario, services, bench.signal);
}

/** A later crash may be what the step is about. One before the first turn leaves it nothing to show. */
function earlyCrashIn({ events, turns }: RunView): Problem | undefined {
  const stop = events.findLast((event) => event.type === "run.stopped")?.stop;
  return stop?.reason === "code_error" && turns.turns.length === 0 ? stop.problem : undefined;
}

function pointingMistakes({ turn, show }: LessonStep, view: RunView, path: Path): Found[] {
  const last = view.turns.turns.findLast(({ role }) => role === "turn")?.number ?? 0;
  const pastEnd = show === "lockstep" ? "lesson_turn_past_react" : "lesson_turn_past_end";

  return [
    ...(turn && turn > last ? [mistakeAt([...path, "turn"], problem(pastEnd, { turn, last }))] : []),
    ...(show === "plan" && view.plans.length === 0
      ? [mistakeAt([...path, "show"], problem("lesson_plan_absent"))]
      : []),
  ];
}

export async function answerMistakes(lesson: LoadedLesson, bench: Bench): Promise<Found[]> {
  const given = { path: ["exercise", "edit"], value: givenValue(lesson), isRight: false };
  const found: Found[] = [];

  for (const answer of [given, ...answersOf(lesson)]) {
    const { path, value, isRight } = answer;
    const detail = await failureOf(lesson, attemptText(value), bench);
    bench.signal?.throwIfAborted();

    if (isRight && detail !== undefined) found.push({ ...mistakeAt(path, problem("lesson_right_fails")), detail });
    if (!isRight && detail === undefined)
      found.push(mistakeAt(path, problem(answer === given ? "lesson_given_passes" : "lesson_wrong_passes")));
  }

  return found;
}

/** Why the page would not accept the text from a learner. */
async function failureOf(lesson: LoadedLesson, text: string, bench: Bench): Promise<string | undefined> {
  try {
    const results = await judgeText(lesson, text, await bench.sandboxesFor(givenScenario(lesson)), bench.signal);
    const { name, slip } = results.find((result) => result.slip) ?? {};

    return slip && [name && `${inEnglish(name)}:`, slip.problem.message.trim()].filter(Boolean).join(" ");
  } catch (error) {
    return problemOf(error).message;
  }
}
