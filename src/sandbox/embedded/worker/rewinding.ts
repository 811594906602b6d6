// Gives a program its fresh VM by writing an earlier one's memory back, which is several times quicker than making
// another. A VM's whole state is in that memory, so nothing of one program reaches the next.

import type { Machine, Options, Started } from "./machine";

type Clock = (...args: unknown[]) => number;

/** Memory cannot shrink, so a VM that has grown to this many times its first size is let go. */
const MOST_GROWTH = 3;

export interface RewindingMachine {
  /** `keep` says that the program ran to its end. One that was broken off may have left frames on the VM's stack. */
  start(options: Options): Promise<Started & { keep(): void }>;
}

interface Rewindable extends Started {
  rewind(options: Options): void;
  isSmall(): boolean;
}

export function rewinding(machine: Machine): RewindingMachine {
  let kept: Rewindable | undefined;

  return {
    async start(options) {
      const used = kept;
      kept = undefined;
      used?.rewind(options);

      const started = used ?? (await startRewindable(machine, options));
      return { ...started, keep: () => void (kept = started.isSmall() ? started : undefined) };
    },
  };
}

/** A VM takes its handlers once, so these pass each call on to those of its current program. */
async function startRewindable(machine: Machine, first: Options): Promise<Rewindable> {
  let current = first;
  let memory!: WebAssembly.Memory;

  const { vm, guest } = await machine.start({
    interruptHandler: () => current.interruptHandler?.() ?? false,
    onUnhandledRejection: (...args) => current.onUnhandledRejection?.(...args),
    wasi(given) {
      memory = given;
      return { clock_time_get: (...args: unknown[]) => (current.wasi?.(given).clock_time_get as Clock)(...args) };
    },
  });

  // The library makes these handles when they are first used and keeps them, so they must be part of the copy.
  void [vm.global, vm.undefined, vm.null, vm.true, vm.false];
  const pristine = new Uint8Array(memory.buffer).slice();

  function rewind(options: Options): void {
    current = options;
    new Uint8Array(memory.buffer).set(pristine);
  }

  return { vm, guest, rewind, isSmall: () => memory.buffer.byteLength <= MOST_GROWTH * pristine.length };
}
