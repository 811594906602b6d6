// What a run's stop reason does not say, such as that its sandbox broke, steps failed or its answer was cut short.

import { MAIN_LANE } from "../core/lanes";
import type { Plan } from "../core/plan";
import type { Problem } from "../core/problem";
import { mayAnswer } from "../core/purpose";
import type { TestReport } from "../core/sandbox";
import { isSandboxFault } from "../core/sandbox-fault";
import { isCompleted } from "../core/stop";
import { subjectsOf } from "../core/test-text";
import { tellingTestRun } from "../core/tool";
import type { EventOf, JournalEvent } from "../journal/events";
import { citedResults, doubtAbout } from "./evidence";
import { runPlanIn } from "./plan-changes";
import { problem } from "./problems";

/** The worst comes first. The plan and the tests stand until they are redone, and the rest only until the run goes on. */
export function warningsOf(journal: readonly JournalEvent[], { seq, stop }: EventOf<"run.stopped">): Problem[] {
  const events = journal.slice(0, seq);
  const round = events.slice(events.findLastIndex(({ type }) => type === "run.stopped") + 1);
  const fault = lastOf(round, (event) => problemsIn(event).findLast(isSandboxFault));
  const faults = fault ? [fault] : [];
  if (!isCompleted(stop)) return faults;

  const plan = lastOf(events, runPlanIn);
  const report = lastOf(events, tellingReportIn);

  return [
    ...faults,
    ...(plan ? failedSteps(plan) : []),
    ...failedAgents(round),
    ...(report?.ok === false ? [problem("tests_left_failing")] : []),
    ...(plan ? doubtfulCriteria(events, plan, report?.ok ?? false) : []),
    ...cutAnswers(round, plan),
    ...oddEnding(round),
    ...(report?.ok && report.warnings.length > 0
      ? [problem("pass_uncertain", { subjects: subjectsOf(report.warnings).join(", ") })]
      : []),
  ];
}

function lastOf<Value>(events: JournalEvent[], valueIn: (event: JournalEvent) => Value | undefined): Value | undefined {
  const event = events.findLast((each) => valueIn(each) !== undefined);
  return event && valueIn(event);
}

function tellingReportIn(event: JournalEvent): TestReport | undefined {
  return event.type === "tool.finished" ? tellingTestRun(event.details)?.report : undefined;
}

function problemsIn(event: JournalEvent): Problem[] {
  if (event.type === "hook.ran") return event.outcome.problem ? [event.outcome.problem] : [];
  if (event.type === "tool.finished" && event.problem) return [event.problem];
  if (event.type === "program.halted") return [event.problem];

  return tellingReportIn(event)?.errors.map((error) => error.problem) ?? [];
}

/** Its caller gets an error result and goes on, so the run's own stop says nothing of it. */
function failedAgents(round: JournalEvent[]): Problem[] {
  const failure = lastOf(round, (event) =>
    event.type === "tool.finished" && event.problem?.code === "sub_agent_failed" ? event.problem : undefined,
  );
  if (!failure) return [];

  const { name = "", reason = "" } = failure.params;
  return [problem("sub_agent_unfinished", { name, reason })];
}

function failedSteps({ steps }: Plan): Problem[] {
  const lost = steps.filter(({ status }) => status === "failed" || status === "skipped");
  if (lost.length === 0) return [];

  const titles = lost.map(({ title }) => title).join("; ");
  return [
    lost.length === steps.length
      ? problem("all_steps_failed", { titles })
      : problem("steps_failed", { count: lost.length, total: steps.length, titles }),
  ];
}

/** If the tests pass in the end, a failing run that was cited showed a bug that has since been fixed. */
function doubtfulCriteria(events: JournalEvent[], plan: Plan, testsPass: boolean): Problem[] {
  const cited = citedResults(events, plan);

  return plan.criteria.flatMap((criterion) => {
    const doubt = criterion.status === "passed" && doubtAbout(cited.get(criterion) ?? [], plan);
    const isDoubtful = doubt === "failedCall" || (doubt === "failingTests" && !testsPass);

    return isDoubtful ? problem("criterion_doubtful", { text: criterion.text }) : [];
  });
}

/** Each reply shows its own warnings. This one is the run's too, if what may have been lost is part of its answer. */
function oddEnding(round: JournalEvent[]): Problem[] {
  const last = round.findLast((event) => event.type === "model.replied");
  return last?.warnings?.filter(({ code }) => code === "model_odd_ending") ?? [];
}

/** A lane's answer is the last thing that the model wrote in it, unless that was a call. */
function cutAnswers(round: JournalEvent[], plan?: Plan): Problem[] {
  const answering = new Set<number>();
  const isCut = new Map<string, boolean>();

  for (const event of round) {
    if (event.type === "model.requested" && mayAnswer(event.request)) {
      answering.add(event.seq);
    }
    if (event.type === "model.replied" && answering.has(event.of)) {
      isCut.set(event.lane, event.truncated && event.message.calls.length === 0);
    }
  }

  return [
    ...(isCut.get(MAIN_LANE) ? [problem("answer_cut")] : []),
    ...(plan?.steps ?? []).filter(({ id }) => isCut.get(id)).map(({ title }) => problem("step_cut", { title })),
  ];
}
