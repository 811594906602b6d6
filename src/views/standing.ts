// How a stopped run stands with its checks, in the few figures that a badge shows.

import type { Check } from "../core/checks";
import type { Problem } from "../core/problem";
import type { Scenario, UserEntry } from "../core/scenario";
import type { StopReason } from "../core/stop";
import { verdictOf } from "../core/verdict";
import type { JournalEvent } from "../journal/events";
import { handoverOf } from "../journal/start";
import type { RunView } from "./run-view";
import { failureOfUser, nextSpeaker } from "./user-turns";

/** `count` is how many checks had that outcome. A run is "unchecked" while it expects something and has no verdict. */
export type Standing = { outcome: Check["outcome"]; count: number; total: number } | { outcome: "unchecked" };

export const UNCHECKED: Standing = { outcome: "unchecked" };

export function hasChecks({ expect, output }: Scenario): boolean {
  return expect !== undefined || output !== undefined;
}

export function simulatedUsersOf({ user = [] }: Scenario): UserEntry[] {
  return user.filter(({ simulate }) => simulate !== undefined);
}

export function standingAfter(checks: readonly Check[]): Standing | undefined {
  const { outcome, total } = verdictOf(checks);
  return total > 0 ? { outcome, total, count: checks.filter((check) => check.outcome === outcome).length } : undefined;
}

/** There is none for a run that expects nothing. */
export function standingOf(view: RunView): Standing | undefined {
  if (view.checks) return standingAfter(view.checks);
  return hasChecks(view.scenarioAt(view.last)) ? UNCHECKED : undefined;
}

/** The code of the worst warning about a stop. A conversation that broke off is one, even where nothing is checked. */
export function worstWarning(run: { warnings: Problem[]; events: readonly JournalEvent[] }): string | undefined {
  return run.warnings[0]?.code ?? conversationWarning(run.events);
}

/** All that the badge of a run at rest says. */
export interface Outcome {
  reason: StopReason | undefined;
  warning?: string;
  standing?: Standing;
}

export function outcomeOf(view: RunView): Outcome {
  return { reason: view.stop?.reason, warning: worstWarning(view), standing: standingOf(view) };
}

function conversationWarning(events: readonly JournalEvent[]): string | undefined {
  if (failureOfUser(events)) return "user_failed";

  const { user = [] } = handoverOf(events).scenario;
  return user[nextSpeaker(user, events)]?.simulate === undefined ? undefined : "user_unfinished";
}
