// Runs a user's loop for a lane. Whatever could differ from one time to the next is journalled, so that it replays.

import { ProblemError } from "../core/problem";
import type { JournalledProgram, Program, ProgramInput, ProgramStep } from "../core/program";
import type { EventOf } from "../journal/events";
import type { Lane } from "./lane";
import { problem } from "./problems";

const NEVER_ABORTED = new AbortController().signal;

export function startProgram(lane: Lane, code: string): JournalledProgram {
  const started =
    lane.recall("program.started") ??
    lane.record({ type: "program.started", date: Date.now(), seed: [...crypto.getRandomValues(new Int32Array(4))] });
  const program = lane.runtime.ports.code.openProgram(code, started.seed);

  const clock = clockFrom(started.date, lane);

  return { step: (input) => step(lane, program, input, clock()), close: () => program.close() };
}

/** Moves by the journal's running time, except while a person plays the model: no timeout should fire as they think. */
function clockFrom(date: number, lane: Lane): () => number {
  let { time, latestPlayed } = lane;

  return () => {
    if (lane.latestPlayed === latestPlayed) date += lane.time - time;
    ({ time, latestPlayed } = lane);

    return Math.round(date);
  };
}

async function step(lane: Lane, program: Program, input: ProgramInput, now: number): Promise<ProgramStep> {
  const { gate, signal } = lane.runtime;
  const recorded = lane.upcoming;
  if (recorded?.type === "program.halted") return haltedAs(lane.recall("program.halted") ?? recorded);

  // A cancel ends new work only. The past has to be run again to reach the place where it came.
  const deadline = { signal: recorded ? NEVER_ABORTED : signal, timeoutMs: lane.settings.limits.toolTimeoutMs };
  const { calls, ending } = await gate.work(program.step(input, now, deadline));
  const cancelled = !recorded && signal.aborted ? problem("cancelled") : undefined;
  const halt = cancelled ?? (ending?.kind === "halted" ? ending.problem : undefined);
  if (!halt) return { calls, ending };
  if (recorded) throw new ProblemError(halt);

  const logs = calls.filter((call): call is Log => call.name === "log");
  return haltedAs(lane.record({ type: "program.halted", problem: halt, logs }));
}

type Log = EventOf<"program.halted">["logs"][number];

/** Of the calls that it made in its last step, only what it printed counts. */
function haltedAs({ problem: cause, logs }: EventOf<"program.halted">): ProgramStep {
  return { calls: logs, ending: { kind: "halted", problem: cause } };
}
