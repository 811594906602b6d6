// The work behind a step or a criterion, over the whole run. It is the same wherever the cursor stands.

import { MAIN_LANE } from "../core/lanes";
import type { Criterion, Plan, Step } from "../core/plan";
import { latestAt, type Dated } from "../journal/dated";
import { citedResults } from "./evidence";
import type { RunView } from "./run-view";
import { endOf, type CallView } from "./turns";

export interface StepState extends Dated {
  plan: Plan;
  step: Step;
}

export interface Work {
  /** The step as it ended, or the criterion as it was proved. */
  subject: Step | Criterion;
  cited: CallView[];
  /** The step's calls that the plan does not cite. */
  others: CallView[];
  /** The event that shows the work best, if there was any. */
  seq?: number;
}

/** Every state of one of a plan's steps, in earlier and later versions too. */
export function historyOf({ plans }: RunView, plan: Plan, { id }: Step): StepState[] {
  let history: StepState[] = [];
  let isWanted = false;

  for (const each of plans) {
    const step = each.plan.steps.find((other) => other.id === id);
    const before = history.at(-1)?.step;

    if (!step || !before || !continues(before, step)) {
      if (isWanted) break;
      history = [];
    }
    if (step) history.push({ ...each, step });
    isWanted ||= each.plan === plan;
  }

  return history;
}

/** A new version may give an old id to other work, or start finished work afresh. */
function continues(before: Step, after: Step): boolean {
  const wasOver = ["done", "failed", "skipped"].includes(before.status);
  return before.title === after.title && !(wasOver && after.status === "pending");
}

export function workBehind(view: RunView, plan: Plan, subject: Step | Criterion): Work {
  return "title" in subject ? workOnStep(view, historyOf(view, plan, subject)) : proofOf(view, plan, subject);
}

function workOnStep(view: RunView, history: StepState[]): Work {
  const { plan, step } = history.at(-1) as StepState;
  const removedAt = view.plans[view.plans.findIndex((each) => each.plan === plan) + 1]?.seq ?? Infinity;
  const turns = view.turns.turns.filter(
    ({ seq, lane, role }) =>
      role === "turn" &&
      [MAIN_LANE, step.id].includes(lane) &&
      seq < removedAt &&
      latestAt(history, seq)?.step.status === "active",
  );

  const cited = citedCalls(view, plan, step);
  const others = turns.flatMap(({ calls }) => calls).filter((call) => !cited.includes(call));
  const lastTurn = turns.at(-1);
  const skip = history.find((each) => each.step.status === "skipped");

  return {
    subject: step,
    cited,
    others,
    seq: endOfCalls(cited) ?? endOfCalls(others) ?? (lastTurn ? endOf(lastTurn) : skip?.seq),
  };
}

/** A criterion that has no proof yet leads to the one that it gets next. */
function proofOf(view: RunView, from: Plan, criterion: Criterion): Work {
  for (const { plan } of view.plans.slice(view.plans.findIndex((each) => each.plan === from))) {
    const subject = plan.criteria.find(({ id, evidence }) => id === criterion.id && evidence.length > 0);
    if (!subject) continue;

    const cited = citedCalls(view, plan, subject);
    return { subject, cited, others: [], seq: endOfCalls(cited) };
  }

  return { subject: criterion, cited: [], others: [] };
}

function citedCalls({ events, turns }: RunView, plan: Plan, subject: Step | Criterion): CallView[] {
  return (citedResults(events, plan).get(subject) ?? []).flatMap(({ of }) => turns.calls.get(of) ?? []);
}

function endOfCalls(calls: CallView[]): number | undefined {
  const last = calls.at(-1);
  return last?.finished?.seq ?? last?.seq;
}
