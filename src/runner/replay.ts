// Strict replay: runs the loop again, answering it from the journal alone.

import { ProblemError, problemOf, type Problem } from "../core/problem";
import type { JournalEvent } from "../journal/events";
import { problem } from "./problems";
import { driveJournal, type Services } from "./session";

const refuse = (): Promise<never> => Promise.reject(new ProblemError(problem("replay_runs_nothing")));

export const INERT: Services = {
  model: { complete: refuse },
  sandbox: { kind: "embedded", prepare: refuse, runTests: refuse, exec: refuse },
  code: { prepare: refuse, runCode: refuse },
};

/** The first difference, if there is one. An unfinished run is checked as far as it goes. */
export async function replayRun(events: readonly JournalEvent[]): Promise<Problem | undefined> {
  const run = driveJournal(events, INERT, { paused: true, isStrict: true });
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
