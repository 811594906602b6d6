// One writer at a time, across tabs. A lock ends with its Worker, so a killed tab never leaves one behind.

import { withLock } from "../web/lock";
import { problem } from "./problems";

export function ifUnlocked<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
  return withLock(name, problem("run_in_other_tab"), work);
}

/** A lock that is held for longer than one job. */
export class Hold {
  state: "free" | "asked" | "held" = "free";
  private ending = new AbortController();
  private request: Promise<unknown> = Promise.resolve();

  constructor(private readonly name: string) {}

  /** Resolves to whether the lock is now held. Without `wait`, it gives up at once if another tab has it. */
  async take({ wait }: { wait: boolean }): Promise<boolean> {
    if (this.state !== "free") return this.state === "held";

    this.state = "asked";
    const { signal } = (this.ending = new AbortController());
    await this.request;

    const isGranted = await this.ask(wait, signal);
    if (signal.aborted) return false;

    this.state = isGranted ? "held" : "free";
    return isGranted;
  }

  /** Resolves once another may take it. */
  async release(): Promise<void> {
    this.state = "free";
    this.ending.abort();
    await this.request;
  }

  private ask(wait: boolean, signal: AbortSignal): Promise<boolean> {
    return new Promise((resolve) => {
      const keep = async (lock: Lock | null): Promise<void> => {
        resolve(lock !== null);
        if (lock && !signal.aborted) await new Promise((release) => signal.addEventListener("abort", release));
      };

      // Where storage is blocked, locks are too, and nothing is stored that a second writer could harm.
      this.request = navigator.locks
        .request(this.name, wait ? { signal } : { ifAvailable: true }, keep)
        .catch(() => resolve(true));
    });
  }
}

export function runLockName(id: string): string {
  return `run:${id}`;
}
