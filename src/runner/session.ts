// Wires a journal to its loop, a model, tools and a sandbox.

import { startOf, type JournalEvent } from "../core/events";
import type { Model } from "../core/model";
import { ProblemError } from "../core/problem";
import type { SandboxKind } from "../core/sandbox";
import type { Scenario } from "../core/scenario";
import { Run, type RunOptions } from "../engine/run";
import { loopOf } from "../loops/list";
import { createToolbox, type Sandboxes } from "../tools/toolbox";
import { RunView } from "../views/run-view";
import { problem } from "./problems";
import { playUser } from "./scripted-user";

export interface Services extends Sandboxes {
  model: Model;
}

export function newJournal(scenario: Scenario, sandbox: SandboxKind): JournalEvent[] {
  const date = new Date().toISOString();
  return [{ seq: 0, at: 0, type: "run.started", scenario, loopVersion: loopOf(scenario).version, sandbox, date }];
}

/** Starts a new journal, or goes on with an old one. */
export function openRun(events: readonly JournalEvent[], services: Services, options?: RunOptions): Run {
  const run = driveJournal(events, services, options);
  playUser(run, startOf(events).scenario.user ?? []);

  return run;
}

export function driveJournal(events: readonly JournalEvent[], services: Services, options?: RunOptions): Run {
  const { scenario, loopVersion, imported } = startOf(events);
  const loop = loopOf(scenario);
  if (imported) throw new ProblemError(problem("run_is_imported"));
  if (loopVersion !== loop.version)
    throw new ProblemError(problem("loop_version_differs", { recorded: loopVersion, current: loop.version }));

  const { model, code } = services;
  const toolbox = createToolbox(services);
  return new Run(loop, events, { model, code, tools: ({ tools = loop.tools }, tree) => toolbox(tools, tree) }, options);
}

/** Runs until the scenario stops or waits for the user. */
export async function runScenario(scenario: Scenario, services: Services, signal?: AbortSignal): Promise<RunView> {
  const run = openRun(newJournal(scenario, services.sandbox.kind), services);
  const cancel = (): void => run.cancel();

  signal?.addEventListener("abort", cancel);
  await run.rest().finally(() => signal?.removeEventListener("abort", cancel));

  return new RunView(run.events);
}
