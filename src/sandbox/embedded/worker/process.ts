// One guest program in a fresh VM: its event loop, its clock and its limits.

import { JSException, JSValueHandle } from "quickjs-wasi";
import { ProblemError, type Problem } from "../../../core/problem";
import type { Thrown } from "../bridge";
import type * as Guest from "../guest/main";
import { problem } from "../problems";
import { GuestVm, reasonOf } from "./guest-vm";
import { limitIn } from "./limits";
import { HOST_FUNCTION } from "./machine";
import type { RewindingMachine } from "./rewinding";
import { systemCalls, type Surroundings } from "./system";
import type { Volume } from "./volume";

/** What all the programs of one job share. */
export interface Session {
  machine: RewindingMachine;
  volume: Volume;
  timeoutMs: number;
  endsAt: number;
}

export interface Program extends Surroundings {
  entry: [name: "runCode" | "runScript" | "runTestFiles", ...args: string[]];
  /** Calls that only this kind of program may make. */
  calls?: object;
  /** With this, the clock moves on to the next timer instead of waiting for it. */
  onSkippedWait?(ms: number): void;
  /** Asked between turns of the event loop. True ends the program although it still has timers. */
  isOver?(): boolean;
  /** Hears of each thing that the sandbox could not do, even if the program catches the error. */
  onRefusal?(refusal: Problem, place?: string): void;
}

export type Ending =
  { kind: "finished" | "exited"; status: number } | { kind: "limited"; limit: Problem } | { kind: "late" };

/** Rejects if the sandbox itself crashes, which must never pass for an ending of the program. */
export function runProgram(session: Session, program: Program): Promise<Ending> {
  return new Process(session, program).run();
}

class Process {
  private readonly guest = new GuestVm<typeof Guest>({
    isOver: () => this.hasEnded(),
    now: () => Date.now() + this.skippedMs,
  });
  private ending?: Ending;
  private skippedMs = 0;

  constructor(
    private readonly session: Session,
    private readonly program: Program,
  ) {}

  async run(): Promise<Ending> {
    const started = await this.guest.start(this.session.machine);
    this.serveCalls();

    try {
      await this.loop();
      const status = this.hasEnded() ? 0 : this.guest.call("finish");
      this.drain();
      if (this.ending) return this.ending;

      started.keep();
      return { kind: "finished", status };
    } catch (error) {
      return this.ending ?? { kind: "limited", limit: limitBehind(error) };
    }
  }

  private async loop(): Promise<void> {
    this.guest.call(...this.program.entry);

    for (this.drain(); !this.hasEnded() && !this.program.isOver?.(); this.drain()) {
      const waitMs = this.guest.call("tick");
      if (waitMs === Infinity) return;

      if (this.program.onSkippedWait) {
        this.skippedMs += waitMs;
        this.program.onSkippedWait(waitMs);
      } else if (waitMs > 0) await sleep(Math.min(waitMs, this.session.endsAt - performance.now()));
    }
  }

  /** Runs the microtasks, then reports the rejections that none of them handled. */
  private drain(): void {
    while (!this.hasEnded()) {
      const unhandled = this.guest.runMicrotasks();
      if (unhandled.length === 0) return;

      for (const reason of unhandled) this.guest.call("unhandledRejection", reason);
    }
  }

  private hasEnded(): boolean {
    if (performance.now() > this.session.endsAt) this.ending ??= { kind: "late" };
    return this.ending !== undefined;
  }

  private serveCalls(): void {
    const { program } = this;
    const { vm } = this.guest;
    const calls: Record<string, (...args: never[]) => unknown> = {
      ...systemCalls(vm, this.session.volume, program),
      ...program.calls,
      exit: (status: number) => void (this.ending = { kind: "exited", status }),
    };

    // The VM takes its own reference to an answer, so ours is dropped at the next call.
    let answer: JSValueHandle | undefined;

    vm.registerHostCallback(HOST_FUNCTION, (...handles) => {
      // A program that has exited runs on until the next interrupt, and must have no effect meanwhile.
      if (this.ending) throw "The program has ended.";

      const [name, ...args] = handles.map((handle) => (handle.isObject ? handle.toUint8Array() : vm.dump(handle)));
      let outcome: [thrown: Thrown | null, value?: unknown];
      try {
        outcome = [null, calls[name as string]?.(...(args as never[]))];
      } catch (error) {
        if (error instanceof JSException) throw error;
        outcome = [this.describe(error as Error & Thrown)];
      }

      answer?.dispose();
      answer = vm.newArray();
      for (const [index, part] of outcome.entries()) {
        (part instanceof JSValueHandle ? part : vm.hostToHandle(part)).consume((value) =>
          answer?.setProp(`${index}`, value),
        );
      }
      return answer;
    });
  }

  private describe(error: Error & Thrown): Thrown {
    const { name, message, code, place } = error;
    if (error instanceof ProblemError) this.program.onRefusal?.(error.problem, place);

    return { name, message, code, place };
  }
}

/** Throws if there is none. */
function limitBehind(error: unknown): Problem {
  const reason = reasonOf(error);
  const limit = limitIn(reason);

  if (!limit) throw new ProblemError(problem("embedded_crashed", { reason }));
  return limit;
}

function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
