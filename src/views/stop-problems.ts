// What there is to say at a run's stop, beyond its reason.

import type { Problem } from "../core/problem";
import { followsFromFault, isSandboxFault } from "../core/sandbox-fault";
import type { EventOf } from "../journal/events";
import { ownAnswerAt } from "./own-answer";
import type { RunView } from "./run-view";
import { hasChecks, simulatedUsersOf } from "./standing";

export interface StopView {
  answer?: string;
  warnings: Problem[];
  problems: Problem[];
  /** Checks or a simulated user follow it. */
  isReviewed: boolean;
}

export function stopViewOf(view: RunView, event: EventOf<"run.stopped">): StopView {
  const scenario = view.scenarioAt(event.seq);

  return {
    answer: ownAnswerAt(view, event),
    warnings: view.warningsAt(event),
    problems: problemsAt(view, event),
    isReviewed: hasChecks(scenario) || simulatedUsersOf(scenario).length > 0,
  };
}

/** The stop's own problem is left out where its turn shows it, or where it only follows from a broken sandbox. */
export function problemsAt(view: RunView, event: EventOf<"run.stopped">): Problem[] {
  const { reason, problem } = event.stop;
  const warnings = view.warningsAt(event);
  const isExplained = reason === "model_error" || (followsFromFault(reason) && warnings.some(isSandboxFault));

  return problem && !isExplained ? [problem, ...warnings] : warnings;
}
