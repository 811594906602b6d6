// Wires a journal to its loop, a model, tools and a sandbox.

import type { Loop } from "../core/context";
import type { Model } from "../core/model";
import { ProblemError } from "../core/problem";
import type { SandboxKind } from "../core/sandbox";
import type { Scenario } from "../core/scenario";
import { DEFAULT_LOOP } from "../core/settings";
import { Run, type RunOptions } from "../engine/run";
import type { EventOf, JournalEvent } from "../journal/events";
import { startOf } from "../journal/start";
import { loopOf } from "../loops/list";
import { createToolbox, type Sandboxes } from "../tools/toolbox";
import { RunView } from "../views/run-view";
import { problem } from "./problems";
import { playUser } from "./scripted-user";
import { asVersion1 } from "./version-1";

export interface Services extends Sandboxes {
  model: Model;
}

export function newJournal(scenario: Scenario, sandbox: SandboxKind): JournalEvent[] {
  const date = new Date().toISOString();
  return [{ seq: 0, at: 0, type: "run.started", scenario, loopVersion: loopOf(scenario).version, sandbox, date }];
}

/** Starts a new journal, or goes on with an old one, even where an older version of its loop sent other requests. */
export function openRun(events: readonly JournalEvent[], services: Services, options?: RunOptions): Run {
  const { scenario, loopVersion } = startOf(events);
  const run = driveJournal(events, services, { ...options, trustsRequests: loopVersion < loopOf(scenario).version });
  playUser(run, scenario.user ?? []);

  return run;
}

export function driveJournal(events: readonly JournalEvent[], services: Services, options?: RunOptions): Run {
  const start = startOf(events);
  const loop = loopFor(start);

  const { model, code } = services;
  // Version 1 described every shell as the embedded one.
  const toolbox = createToolbox(services, start.loopVersion === 1 ? "embedded" : start.sandbox);
  return new Run(loop, events, { model, code, tools: ({ tools = loop.tools }, tree) => toolbox(tools, tree) }, options);
}

function loopFor({ scenario, loopVersion, imported }: EventOf<"run.started">): Loop {
  if (imported) throw new ProblemError(problem("run_is_imported"));

  const loop = loopOf(scenario);
  if (loopVersion === loop.version) return loop;
  if (loopVersion === 1) return asVersion1(loop, scenario.loop ?? DEFAULT_LOOP);

  throw new ProblemError(problem("loop_version_differs", { recorded: loopVersion, current: loop.version }));
}

/** Runs until the scenario stops or waits for the user. */
export async function runScenario(scenario: Scenario, services: Services, signal?: AbortSignal): Promise<RunView> {
  const run = openRun(newJournal(scenario, services.sandbox.kind), services);
  const cancel = (): void => run.cancel();

  signal?.addEventListener("abort", cancel);
  await run.rest().finally(() => signal?.removeEventListener("abort", cancel));

  return new RunView(run.events);
}
