// The rules of a plan: what makes one valid, which steps may start, and what a new version keeps.

import { sameStep, type Criterion, type CriterionDraft, type Plan, type Step, type StepDraft } from "../../core/plan";
import type { Problem } from "../../core/problem";
import { problem } from "./problems";

export interface PlanDraft {
  goal?: string;
  steps: StepDraft[];
  criteria?: CriterionDraft[];
}

export function flawsOf({ steps, criteria = [] }: PlanDraft): Problem[] {
  if (steps.length === 0) return [problem("plan_empty")];

  const ids = steps.map(({ id }) => id);
  const repeated = [ids, criteria.map(({ id }) => id)].flatMap((all) => all.filter((id, at) => all.indexOf(id) !== at));
  const flaws = [
    ...repeated.map((id) => problem("plan_duplicate_id", { id })),
    ...steps.flatMap(({ id, dependsOn }) =>
      dependsOn
        .filter((each) => !ids.includes(each))
        .map((dependency) => problem("plan_unknown_dependency", { id, dependency })),
    ),
  ];
  if (flaws.length > 0) return flaws;

  const startable = closure(steps, (step, reached) => step.dependsOn.every((id) => reached.has(id)));
  const unstartable = ids.filter((id) => !startable.has(id));
  return unstartable.length > 0 ? [problem("plan_cycle", { ids: unstartable.join(", ") })] : [];
}

export function revisionFlaws(plan: Plan, draft: PlanDraft): Problem[] {
  const flaws = flawsOf(draft);
  if (flaws.length > 0) return flaws;
  if (draft.goal !== undefined && draft.goal !== plan.goal) return [problem("plan_goal_changed")];

  const { criteria = plan.criteria } = draft;
  const dropped = plan.criteria.filter(
    ({ id, text }) => !criteria.some((each) => each.id === id && each.text === text),
  );
  if (dropped.length > 0) return dropped.map(({ id }) => problem("plan_criterion_dropped", { id }));

  return openSteps(revisePlan(plan, draft, "")).length > 0 ? [] : [problem("plan_nothing_open")];
}

export function createPlan(draft: PlanDraft, task: string, version = 1): Plan {
  const criteria = (draft.criteria ?? []).map(openCriterion);
  return { version, goal: draft.goal ?? task, steps: draft.steps.map(pendingStep), criteria };
}

/** Finished work stays finished, unless the step or anything that it rests on has changed. */
export function revisePlan(plan: Plan, draft: PlanDraft, reason: string): Plan {
  const before = new Map(plan.steps.map((step) => [step.id, step]));
  const kept = closure(draft.steps, (step, reached) => {
    const old = before.get(step.id);
    return old?.status === "done" && sameStep(old, step) && step.dependsOn.every((id) => reached.has(id));
  });

  const added = (draft.criteria ?? []).filter(({ id }) => !plan.criteria.some((each) => each.id === id));
  return {
    version: plan.version + 1,
    goal: plan.goal,
    reason,
    steps: draft.steps.map((step) => (kept.has(step.id) ? (before.get(step.id) as Step) : pendingStep(step))),
    criteria: [...plan.criteria, ...added.map(openCriterion)],
  };
}

export function readySteps({ steps }: Plan): Step[] {
  const done = new Set(steps.filter(({ status }) => status === "done").map(({ id }) => id));
  return steps.filter((step) => step.status === "pending" && step.dependsOn.every((id) => done.has(id)));
}

export function openSteps({ steps }: Plan): Step[] {
  return steps.filter(({ status }) => status !== "done");
}

export function withStep(plan: Plan, id: string, change: Partial<Step>): Plan {
  return { ...plan, steps: plan.steps.map((step) => (step.id === id ? { ...step, ...change } : step)) };
}

export function skipDependantsOfFailures(plan: Plan): Plan {
  const doomed = closure(
    plan.steps,
    (step, reached) => step.status === "failed" || step.dependsOn.some((id) => reached.has(id)),
  );
  const skip = (step: Step): Step =>
    doomed.has(step.id) && step.status === "pending" ? { ...step, status: "skipped" } : step;

  return { ...plan, steps: plan.steps.map(skip) };
}

/** The ids of the steps that join, when each may join because of those that already have. */
function closure<Each extends StepDraft>(
  steps: Each[],
  joins: (step: Each, reached: Set<string>) => boolean,
): Set<string> {
  const reached = new Set<string>();
  for (let size = -1; size < reached.size;) {
    size = reached.size;
    for (const step of steps) if (joins(step, reached)) reached.add(step.id);
  }

  return reached;
}

function pendingStep(step: StepDraft): Step {
  return { ...step, status: "pending", evidence: [] };
}

function openCriterion(criterion: CriterionDraft): Criterion {
  return { ...criterion, status: "open", evidence: [] };
}
