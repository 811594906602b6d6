// Strict replay: runs the loop again, answering it from the journal alone.

import { ProblemError, problemOf, type Problem } from "../core/problem";
import type { CodeRunner } from "../core/sandbox";
import type { JournalEvent } from "../journal/events";
import { problem } from "./problems";
import { driveJournal, type Services } from "./session";

const refuse = (): Promise<never> => Promise.reject(new ProblemError(problem("replay_runs_nothing")));

const NO_PROGRAMS: Loops = { openProgram: () => ({ step: refuse, close() {} }) };

type Loops = Pick<CodeRunner, "openProgram">;

export const INERT: Services = {
  model: { complete: refuse },
  sandbox: { kind: "embedded", prepare: refuse, runTests: refuse, exec: refuse },
  code: { prepare: refuse, runCode: refuse, ...NO_PROGRAMS },
};

/**
 * The first difference, if there is one. An unfinished run is checked as far as it goes.
 * No model, tool or hook runs. A user's own loop does, as any loop must, and `loops` is its sandbox.
 */
export async function replayRun(events: readonly JournalEvent[], loops = NO_PROGRAMS): Promise<Problem | undefined> {
  const code = { ...INERT.code, openProgram: loops.openProgram };
  const run = driveJournal(events, { ...INERT, code }, { paused: true, isStrict: true });
  try {
    await run.rest();
  } catch (error) {
    return problemOf(error);
  }

  const extra = run.events[events.length];
  const hasStopped =
    events.findLast(({ type }) => type === "run.stopped" || type === "input.queued")?.type === "run.stopped";
  return extra && hasStopped ? problem("replay_goes_on", { type: extra.type }) : undefined;
}
