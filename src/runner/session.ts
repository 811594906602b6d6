// Wires a journal to its loop, a model, tools and a sandbox.

import type { Loop } from "../core/loop";
import { ProblemError } from "../core/problem";
import type { SandboxKind } from "../core/sandbox";
import type { Scenario } from "../core/scenario";
import { Run, type RunOptions } from "../engine/run";
import { requireVariables } from "../engine/variables";
import type { JournalEvent } from "../journal/events";
import { handoverOf, isImport } from "../journal/start";
import { Journal } from "../journal/writer";
import { loopOf } from "../loops/list";
import { createToolbox } from "../tools/toolbox";
import { RunView } from "../views/run-view";
import { handoverFor, loopHandoverFor } from "./handover";
import { problem } from "./problems";
import { reviewerOf } from "./review";
import { playUser } from "./scripted-user";
import { agentOf, type Services } from "./services";

export type { Services };

export function newJournal(scenario: Scenario, sandbox: SandboxKind): JournalEvent[] {
  requireVariables(scenario);

  const journal = new Journal();
  journal.write({
    type: "run.started",
    ...handoverFor(scenario, sandbox),
    sandbox,
    date: new Date().toISOString(),
  });

  return journal.events;
}

/** Starts a new journal or goes on with an old one, with the scenario's user and its checks. */
export function openRun(events: readonly JournalEvent[], services: Services, options?: RunOptions): Run {
  const run = driveJournal(events, services, options);
  run.afterStop = reviewerOf(run, services);
  playUser(run, handoverOf(events).scenario);

  return run;
}

export function driveJournal(events: readonly JournalEvent[], services: Services, options?: RunOptions): Run {
  const tools = createToolbox(services, handoverOf(events).defaults);
  const ports = { model: agentOf(services), code: services.code, tools, handover: loopHandoverFor, loop: loopOf };

  return new Run(loopFor(events), events, ports, options);
}

/** Refuses a journal that no loop here can go on with. */
export function loopFor(events: readonly JournalEvent[]): Loop {
  if (isImport(events)) throw new ProblemError(problem("run_is_imported"));

  for (const event of events) if (event.type === "agent.started") knownLoop(event, event.loopVersion);

  const { scenario, loopVersion } = handoverOf(events);
  return knownLoop(scenario, loopVersion);
}

function knownLoop(named: Pick<Scenario, "loop">, loopVersion: number): Loop {
  const loop = loopOf(named);
  if (loopVersion > loop.version)
    throw new ProblemError(problem("loop_version_differs", { recorded: loopVersion, current: loop.version }));

  return loop;
}

/** Runs until the scenario has stopped and been checked, or waits for the user. */
export async function runScenario(scenario: Scenario, services: Services, signal?: AbortSignal): Promise<RunView> {
  const run = openRun(newJournal(scenario, services.sandbox.kind), services);
  const cancel = (): void => run.cancel();

  if (signal?.aborted) cancel();
  signal?.addEventListener("abort", cancel);
  await run.rest().finally(() => signal?.removeEventListener("abort", cancel));

  const view = new RunView(run.events);
  // Nobody will answer it, and a user's own loop would keep its sandbox for ever. The view is not told.
  if (run.state === "waiting") run.cancel();

  return view;
}
