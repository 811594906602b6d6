// Runs that Learn asks for. They are run to their end and not kept. Each has a ticket, by which it can be cancelled.

import type { Problem } from "../core/problem";
import type { Scenario } from "../core/scenario";
import type { LoadedLesson } from "../formats/lesson-schema";
import type { JournalEvent } from "../journal/events";
import { createModel, type ModelChoice } from "../models/kinds";
import { assessmentOf, checksOf } from "../runner/checks/assess";
import type { CaseResult } from "../runner/exercise";
import { runScenario } from "../runner/session";
import { sandboxesWith } from "./packages";
import { place } from "./place";

export type { CaseResult };

const underWay = new Map<string, AbortController>();

export const asideCommands = {
  runAside: (
    scenario: Scenario,
    choice = { kind: "scripted" } as ModelChoice,
    ticket: string,
  ): Promise<{ events: JournalEvent[]; failures: Problem[] }> =>
    cancellable(ticket, async (signal) => {
      const sandboxes = await sandboxesWith("embedded", scenario.packages);
      const services = { model: createModel(choice, { ...place, scenario }), ...sandboxes };
      const view = await runScenario(scenario, services, signal);

      return { events: view.events, failures: assessmentOf(view, await checksOf(view, services, signal)).failures };
    }),

  judgeAttempt: (lesson: LoadedLesson, text: string, ticket: string): Promise<CaseResult[]> =>
    cancellable(ticket, async (signal) => {
      const { judgeText } = await import("../runner/exercise");
      const packages = lesson.exercise.scenario?.packages ?? lesson.scenario.packages;

      return judgeText(lesson, text, await sandboxesWith("embedded", packages), signal);
    }),

  cancelAside: (ticket: string): void => underWay.get(ticket)?.abort(),
};

export async function cancellable<Result>(
  ticket: string,
  job: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const cancelling = new AbortController();
  underWay.set(ticket, cancelling);

  try {
    return await job(cancelling.signal);
  } finally {
    underWay.delete(ticket);
  }
}
