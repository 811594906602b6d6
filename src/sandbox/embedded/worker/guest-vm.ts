// A fresh VM, as the worker drives it: it has a clock of the worker's choosing, and keeps its unhandled rejections.

import { JSException, type JSValueHandle, type QuickJS } from "quickjs-wasi";
import { problemOf } from "../../../core/problem";
import type { Options, Started } from "./machine";

interface Controls {
  /** Asked as the guest runs. True interrupts it. */
  isOver(): boolean;
  /** What its clock reads, in milliseconds. */
  now(): number;
}

/** `Guest` is the module that the VM has loaded. */
export class GuestVm<Guest> {
  vm!: QuickJS;
  private exports!: JSValueHandle;
  /** Each promise is held, or another could take its identity. */
  private readonly rejections = new Map<number, { promise: JSValueHandle; reason: JSValueHandle }>();

  constructor(private readonly controls: Controls) {}

  async start<Given extends Started>(machine: { start(options: Options): Promise<Given> }): Promise<Given> {
    const { controls, rejections } = this;

    const started = await machine.start({
      interruptHandler: () => controls.isOver(),
      onUnhandledRejection(promise, reason, isHandled) {
        if (isHandled) rejections.delete(promise.identity);
        else rejections.set(promise.identity, { promise: promise.dup(), reason: reason.dup() });
      },
      wasi: (memory) => ({
        clock_time_get(_clock: number, _precision: bigint, address: number) {
          new DataView(memory.buffer).setBigUint64(address, BigInt(controls.now()) * 1_000_000n, true);
          return 0;
        },
      }),
    });

    ({ vm: this.vm, guest: this.exports } = started);
    return started;
  }

  /** Calls one of the guest's exports. It uses up the handles that it is given. */
  call(name: keyof Guest & string, ...args: (string | JSValueHandle)[]): number {
    const { vm } = this;
    const handles = args.map((each) => (typeof each === "string" ? vm.newString(each) : each));
    const result = this.exports.getProp(name).consume((entry) => vm.callFunction(entry, vm.undefined, ...handles));

    for (const handle of handles) handle.dispose();
    return result.consume((value) => value.toNumber());
  }

  /** Runs the microtasks, and gives the reasons of the rejections that none of them handled. */
  runMicrotasks(): JSValueHandle[] {
    this.vm.executePendingJobs();

    const unhandled = [...this.rejections.values()].map(({ reason }) => reason);
    this.rejections.clear();
    return unhandled;
  }
}

/** What an error that escaped from a VM says. With no memory left even for an error, QuickJS throws null. */
export function reasonOf(error: unknown): string {
  return error instanceof JSException && error.handle.isNull ? "out of memory" : problemOf(error).message;
}
