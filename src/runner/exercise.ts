// Judges an attempt at a lesson's exercise: runs each case on its script, and finds where a failed one went wrong.

import type { Check } from "../core/checks";
import type { Json } from "../core/json";
import { verdictOf } from "../core/verdict";
import type { Words } from "../core/words";
import { checkAttempted, readAttempt } from "../formats/attempt";
import type { LoadedLesson } from "../formats/lesson-schema";
import type { JournalEvent } from "../journal/events";
import { scriptedModel } from "../models/scripted/model";
import { casesOf, givenValue, type ExerciseCase } from "../scenarios/lesson-scenarios";
import type { Sandboxes } from "../tools/toolbox";
import { slipIn, type Slip } from "../views/slips";
import { assessmentOf, checksOf } from "./checks/assess";
import { runScenario } from "./session";

export interface CaseResult {
  name?: Words;
  otherwise?: Words;
  outcome: Check["outcome"];
  /** Absent if the case passed. */
  slip?: Slip;
  events: JournalEvent[];
}

/** For an attempt as the learner typed it. One that is no valid value is refused before anything runs. */
export async function judgeText(
  lesson: LoadedLesson,
  text: string,
  sandboxes: Sandboxes,
  signal?: AbortSignal,
): Promise<CaseResult[]> {
  const attempt = readAttempt(text, givenValue(lesson));
  for (const { scenario } of casesOf(lesson, attempt)) checkAttempted(scenario);

  return judgeAttempt(lesson, attempt, sandboxes, signal);
}

/** The cases after one that spins are left out, since the learner would wait as long again for each. */
export async function judgeAttempt(
  lesson: LoadedLesson,
  attempt: Json,
  sandboxes: Sandboxes,
  signal?: AbortSignal,
): Promise<CaseResult[]> {
  const results: CaseResult[] = [];
  for (const each of casesOf(lesson, attempt)) {
    const result = await judgeCase(each, sandboxes, signal);
    results.push(result);
    if (result.slip?.kind === "spin") break;
  }

  return results;
}

async function judgeCase(
  { scenario, ...told }: ExerciseCase,
  sandboxes: Sandboxes,
  signal?: AbortSignal,
): Promise<CaseResult> {
  const services = { model: scriptedModel(scenario), ...sandboxes };
  const view = await runScenario(scenario, services, signal);
  const checks = await checksOf(view, services, signal);
  signal?.throwIfAborted();

  const slip = slipIn(view, assessmentOf(view, checks).failures);
  const { outcome } = verdictOf(checks);

  return { ...told, outcome: slip && outcome === "passed" ? "failed" : outcome, slip, events: view.events };
}
