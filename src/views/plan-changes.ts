// How one version of a plan differs from another.

import { sameStep, type Plan, type Step } from "../core/plan";

export interface PlanChanges {
  added: Step[];
  changed: Step[];
  removed: Step[];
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
