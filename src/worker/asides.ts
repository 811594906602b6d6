// Runs that Learn asks for. They are run to their end and not kept. Each has a ticket, by which it can be cancelled.

import type { Scenario } from "../core/scenario";
import type { LoadedLesson } from "../formats/lesson-schema";
import type { JournalEvent } from "../journal/events";
import { createModel, type ModelChoice } from "../models/kinds";
import type { Breakage, Comparison } from "../runner/comparison/compare";
import type { CaseResult } from "../runner/exercise";
import { runScenario } from "../runner/session";
import { sandboxesWith } from "./packages";
import { place } from "./place";

export type { Breakage, CaseResult, Comparison };

const SCRIPT: ModelChoice = { kind: "scripted" };

const underWay = new Map<string, AbortController>();

export const asideCommands = {
  runAside: (scenario: Scenario, ticket: string): Promise<JournalEvent[]> =>
    cancellable(ticket, async (signal) => {
      const sandboxes = await sandboxesWith("embedded", scenario.packages);
      const services = { model: createModel(SCRIPT, { ...place, scenario }), ...sandboxes };

      return (await runScenario(scenario, services, signal)).events;
    }),

  compare: (
    scenario: Scenario,
    { model = SCRIPT, breakage }: { model?: ModelChoice; breakage?: Breakage },
    ticket: string,
  ): Promise<Comparison> =>
    cancellable(ticket, async (signal) => {
      const { compare } = await import("../runner/comparison/compare");
      const sandboxes = await sandboxesWith("embedded", scenario.packages);

      return compare(scenario, {
        servicesFor: (side) => ({ model: createModel(model, { ...place, scenario: side }), ...sandboxes }),
        breakage,
        signal,
      });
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
