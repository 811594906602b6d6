// What the list of runs shows of a journal.

import type { ForkChange } from "../core/fork";
import type { Scenario } from "../core/scenario";
import { DEFAULT_LOOP } from "../core/settings";
import { titleFrom } from "../core/shorten";
import { fillText } from "../core/variables";
import type { JournalEvent } from "../journal/events";
import { handoverOf, isImport } from "../journal/start";
import { changedSettings } from "../views/changed-settings";
import { hasChecks, standingAfter, UNCHECKED, worstWarning } from "../views/standing";
import { warningsOf } from "../views/warnings";
import type { RunInfo } from "./exchange";

const TEXT_KEPT = 300;

export function describeRun(events: readonly JournalEvent[], rest: Partial<RunInfo> = {}): RunInfo {
  const { scenario } = handoverOf(events);
  const task = fillText(scenario.task, scenario.vars);
  const info: RunInfo = {
    id: crypto.randomUUID(),
    date: new Date().toISOString(),
    steps: 0,
    task: task.slice(0, TEXT_KEPT),
    ...rest,
    title: rest.title || scenario.title || titleFrom(task),
    loop: isImport(events) ? "imported" : (scenario.loop ?? DEFAULT_LOOP),
    standing: hasChecks(scenario) ? UNCHECKED : undefined,
    ...(scenario.packages && { packagesId: scenario.packages.id }),
  };

  return withWarning(events.reduce(withEvent, info), events);
}

/** It reads the whole journal, so it is for when a run has stopped and not for each event. */
export function withWarning(info: RunInfo, events: readonly JournalEvent[]): RunInfo {
  const stopped = info.stopReason && events.findLast((event) => event.type === "run.stopped");
  return { ...info, warning: stopped && worstWarning({ warnings: warningsOf(events, stopped), events }) };
}

export function withEvent(info: RunInfo, event: JournalEvent): RunInfo {
  if (event.type === "model.requested" && event.request.role === "turn") return { ...info, steps: info.steps + 1 };
  if (event.type === "run.stopped")
    return { ...info, stopReason: event.stop.reason, answer: beginningOf(event.stop.answer) };
  if (event.type === "run.checked") return { ...info, standing: standingAfter(event.checks) };
  if (event.type === "model.replied" && !event.edited) return { ...info, model: event.model ?? event.origin };

  return event.type === "input.queued"
    ? { ...info, stopReason: undefined, warning: undefined, answer: undefined, standing: info.standing && UNCHECKED }
    : info;
}

export function describeChange(change: ForkChange, before: Scenario): NonNullable<RunInfo["parent"]>["change"] {
  return { kind: change.kind, subject: beginningOf(subjectOf(change, before)) ?? "" };
}

function subjectOf(change: ForkChange, before: Scenario): string {
  switch (change.kind) {
    case "reply":
      return [change.message.content, ...change.message.calls.map((call) => `${call.name} ${call.arguments}`)].join(
        " ",
      );
    case "result":
      return change.content;
    case "settings":
      return changedSettings(before, change.patch);
    case "files":
      return change.changes.map(({ path }) => path).join(", ");
    case "retry":
      return "";
  }
}

function beginningOf(text: string | undefined): string | undefined {
  return text?.trim().slice(0, TEXT_KEPT);
}
