// One writer at a time, across tabs. A lock ends with its Worker, so a killed tab never leaves one behind.

import { ProblemError } from "../core/problem";
import { problem } from "./problems";

export function ifUnlocked<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
  return navigator.locks.request(name, { ifAvailable: true }, (lock) => {
    if (!lock) throw new ProblemError(problem("run_in_other_tab"));
    return work();
  });
}

/** Resolves once the lock is held, or at once with false if `wait` is off and it is taken. The signal releases it. */
export function hold(name: string, signal: AbortSignal, { wait }: { wait: boolean }): Promise<boolean> {
  return new Promise((resolve) => {
    const keep = async (lock: Lock | null): Promise<void> => {
      resolve(lock !== null);
      if (lock && !signal.aborted) await new Promise((release) => signal.addEventListener("abort", release));
    };

    // Where storage is blocked, locks are too, and nothing is stored that a second writer could harm.
    navigator.locks
      .request(name, wait ? { signal } : { ifAvailable: true }, keep)
      .catch(() => resolve(!signal.aborted));
  });
}
