// The results that a plan cites, and what they really were.

import { sameJson } from "../core/json";
import { MAIN_LANE } from "../core/lanes";
import type { Criterion, Plan, Step } from "../core/plan";
import type { EventOf, JournalEvent } from "../journal/events";
import { runPlanIn } from "./plan-changes";

export type Doubt = "failingTests" | "failedCall" | "testWarnings";

export type Result = EventOf<"tool.finished">;

type Subject = Step | Criterion;

/** The results behind each step and criterion of one of the journal's plans. */
export function citedResults(events: readonly JournalEvent[], plan: Plan): Map<Subject, Result[]> {
  const plans = events.flatMap((event) => {
    const drawn = runPlanIn(event);
    return drawn ? { seq: event.seq, plan: drawn } : [];
  });
  const history = plans.slice(0, plans.findLastIndex((each) => each.plan === plan) + 1);
  const results = events.filter((event) => event.type === "tool.finished");
  // A criterion may rest on a test run that a sub-agent made.
  const isOwn = ({ lane, details }: Result, subject: Subject): boolean =>
    [MAIN_LANE, subject.id].includes(lane) || ("tests" in subject && details?.kind === "tests");

  // A server may use an id again. It then means the latest call that had it when it was cited.
  function resultsOf(subject: Subject): Result[] {
    const citedAt = history[history.findLastIndex((each) => !cites(each.plan, subject)) + 1]?.seq ?? 0;
    const cited = results.filter(
      (each) => each.seq < citedAt && subject.evidence.includes(each.message.callId) && isOwn(each, subject),
    );

    return [...new Map(cited.map((each) => [each.message.callId, each])).values()].sort((a, b) => a.of - b.of);
  }

  return new Map([...plan.steps, ...plan.criteria].map((subject) => [subject, resultsOf(subject)]));
}

function cites({ steps, criteria }: Plan, subject: Subject): boolean {
  const peers: Subject[] = "title" in subject ? steps : criteria;
  return peers.some(({ id, evidence }) => id === subject.id && sameJson(evidence, subject.evidence));
}

/** Why the results should not be shown as plain success. A failure that a later call of its tool made good is none. */
export function doubtAbout(results: readonly Result[], { criteria }: Plan): Doubt | undefined {
  // The harness has checked that these are the failures that the plan asked for.
  const wanted = criteria.flatMap(({ tests, evidence }) => (tests === "fail" ? evidence : []));
  const latest = [...new Map(results.map((each) => [each.message.name, each])).values()].filter(
    ({ message }) => !wanted.includes(message.callId),
  );
  const report = latest.flatMap(({ details }) => (details?.kind === "tests" ? details.report : [])).at(-1);

  if (report && !report.ok) return "failingTests";
  if (latest.some(hasFailed)) return "failedCall";
  return report?.warnings.length ? "testWarnings" : undefined;
}

function hasFailed({ message, details }: Result): boolean {
  return message.isError || (details?.kind === "command" && details.exitCode !== 0);
}
