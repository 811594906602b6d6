// One user's loop in a VM of its own, kept from step to step. It sees no clock but the one that each step sets.

import type { JSValueHandle } from "quickjs-wasi";
import type { ProgramStep } from "../../../core/program";
import { problem as sandboxProblem } from "../problems";
import type { StepJob } from "../protocol";
import { GuestVm, reasonOf } from "../worker/guest-vm";
import { limitIn } from "../worker/limits";
import { HOST_FUNCTION, type Machine } from "../worker/machine";
import { lineIn, type Report } from "./bridge";
import { compile } from "./compile";
import type * as Guest from "./guest/main";
import { problem } from "./problems";
import { Reports } from "./reports";

export class Realm {
  private readonly guest = new GuestVm<typeof Guest>({
    isOver: () => this.isOver(),
    now: () => this.now + this.skippedMs,
  });
  private reports = new Reports();
  private now = 0;
  /** A timer costs no real time: the clock jumps to it, and stays ahead by as much. */
  private skippedMs = 0;
  private endsAt = Infinity;

  static async open(machine: Machine): Promise<Realm> {
    const realm = new Realm();
    await realm.boot(machine);

    return realm;
  }

  step({ start, input, now }: StepJob, timeoutMs: number): ProgramStep {
    this.reports = new Reports();
    this.now = now;
    this.endsAt = performance.now() + timeoutMs;

    try {
      this.guest.call("give", JSON.stringify(input.given));
      if (start) this.start(start.code, start.seed);
      else this.fireDueTimers();

      for (const settlement of input.settled) this.turn("deliver", JSON.stringify(settlement));
      this.skipToNextCall();
    } catch (error) {
      this.explain(error, timeoutMs);
    }

    return { calls: this.reports.calls, ending: this.reports.ending };
  }

  private async boot(machine: Machine): Promise<void> {
    const { vm } = await this.guest.start(machine);

    vm.registerHostCallback(HOST_FUNCTION, (...handles) => {
      this.reports.add(handles.map((handle) => vm.dump(handle)) as Report);
      return vm.undefined;
    });
  }

  private start(code: string, seed: number[]): void {
    const compiled = compile(this.guest.vm, code);

    if ("reason" in compiled) this.reports.threw(compiled.reason, compiled.line);
    else this.turn("start", compiled.module, JSON.stringify(seed));
  }

  /** Gives the time until the next timer. */
  private fireDueTimers(): number {
    let waitMs = 0;
    while (waitMs === 0 && !this.reports.ending) waitMs = this.turn("tick");

    return waitMs;
  }

  private skipToNextCall(): void {
    const isIdle = (): boolean => !this.reports.ending && !this.guest.call("isWaiting");

    while (isIdle()) {
      const waitMs = this.fireDueTimers();
      if (!isIdle()) return;
      if (waitMs === Infinity) return this.reports.halt(problem("loop_never_settles"));

      this.skippedMs += waitMs;
    }
  }

  /** One turn of the event loop: the entry, its microtasks, and any rejection that none of them handled. */
  private turn(name: keyof typeof Guest, ...args: (string | JSValueHandle)[]): number {
    if (this.reports.ending) return 0;

    const result = this.guest.call(name, ...args);
    const unhandled = this.guest.runMicrotasks();
    if (this.isOver() && !this.reports.ending) throw new Error("interrupted");

    for (const reason of unhandled) this.guest.call("fail", reason);
    return result;
  }

  private isOver(): boolean {
    return this.reports.ending !== undefined || performance.now() > this.endsAt;
  }

  private explain(error: unknown, ms: number): void {
    const line = lineIn((error as Error).stack);
    if (this.isOver())
      return this.reports.halt(line ? problem("loop_spins_at", { line, ms }) : problem("loop_spins", { ms }));

    const reason = reasonOf(error);
    if (limitIn(reason)) this.reports.threw(reason, line);
    else this.reports.halt(sandboxProblem("embedded_crashed", { reason }));
  }
}
