// How one version of a plan differs from another.

import { MAIN_LANE } from "../core/lanes";
import { sameStep, type Plan, type Step } from "../core/plan";
import type { JournalEvent } from "../journal/events";

export interface PlanChanges {
  added: Step[];
  changed: Step[];
  removed: Step[];
}

/** A sub-agent's plan is its own affair, and says nothing of the run's. */
export function runPlanIn(event: JournalEvent): Plan | undefined {
  return event.type === "note" && event.note.kind === "plan" && event.lane === MAIN_LANE ? event.note.plan : undefined;
}

export function planChanges(before: Plan, after: Plan): PlanChanges {
  const twinIn = (plan: Plan, step: Step): Step | undefined => plan.steps.find(({ id }) => id === step.id);

  return {
    added: after.steps.filter((step) => !twinIn(before, step)),
    changed: after.steps.filter((step) => !sameStep(twinIn(before, step) ?? step, step)),
    removed: before.steps.filter((step) => !twinIn(after, step)),
  };
}

/** The steps that have just failed or been skipped. */
export function setbacks(before: Plan | undefined, after: Plan): Step[] {
  const statusBefore = (id: string): string | undefined => before?.steps.find((step) => step.id === id)?.status;
  return after.steps.filter(
    ({ id, status }) => (status === "failed" || status === "skipped") && status !== statusBefore(id),
  );
}
