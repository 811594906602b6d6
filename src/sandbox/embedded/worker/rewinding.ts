// Gives a tool or a hook its fresh VM by writing the last one's memory back, which is several times quicker than making
// another. A VM's whole state is in that memory, so nothing of one call reaches the next.

import type { Machine } from "./machine";

type Options = Parameters<Machine["start"]>[0];
type Started = Awaited<ReturnType<Machine["start"]>>;
type Clock = (...args: unknown[]) => number;

/** Memory cannot shrink, so a VM that has grown to this many times its first size is let go. */
const MOST_GROWTH = 3;

export interface RewindingMachine extends Machine {
  /** Says that the latest VM's program ran to its end. One that was broken off may have left frames on its stack. */
  keep(): void;
}

interface Rewindable extends Started {
  memory: WebAssembly.Memory;
  pristine: Uint8Array;
}

export function rewinding(machine: Machine): RewindingMachine {
  let options: Options;
  let latest: Rewindable | undefined;
  let kept: Rewindable | undefined;

  async function start(given: Options): Promise<Started> {
    const isSmall = kept && kept.memory.buffer.byteLength <= MOST_GROWTH * kept.pristine.length;
    latest = isSmall ? kept : undefined;
    kept = undefined;
    options = given;

    if (latest) new Uint8Array(latest.memory.buffer).set(latest.pristine);
    return (latest ??= await startRewindable(machine, () => options));
  }

  return { image: machine.image, start, keep: () => void (kept = latest) };
}

/** A VM takes its handlers once, so these pass each call on to those of its current program. */
async function startRewindable(machine: Machine, current: () => Options): Promise<Rewindable> {
  let memory!: WebAssembly.Memory;

  const { vm, guest } = await machine.start({
    interruptHandler: () => current().interruptHandler?.() ?? false,
    onUnhandledRejection: (...args) => current().onUnhandledRejection?.(...args),
    wasi(given) {
      memory = given;
      return { clock_time_get: (...args: unknown[]) => (current().wasi?.(given).clock_time_get as Clock)(...args) };
    },
  });

  // The library makes these handles when they are first used and keeps them, so they must be part of the copy.
  void [vm.global, vm.undefined, vm.null, vm.true, vm.false];

  return { vm, guest, memory, pristine: new Uint8Array(memory.buffer).slice() };
}
