// What the tabs of a simulated browser share: storage, locks, channels, and a clock that ticks with the event loop.

import { setImmediate as tick } from "node:timers/promises";
import { IDBFactory } from "fake-indexeddb";

const MS_A_TICK = 20;
/** More than any message or database request takes to be answered. */
const QUIET_TICKS = 25;

export class Browser {
  readonly items = new Map();
  readonly indexedDB = new IDBFactory();
  isFull = false;
  /** Each page and Worker that is alive, with its listeners. */
  readonly scopes = new Set();
  private readonly locks = new Map();
  private quietFor = 0;

  close() {
    for (const scope of this.scopes) scope.end();
  }

  stir() {
    this.quietFor = 0;
  }

  /** Resolves once nothing more would happen without the user. */
  async settle() {
    for (this.stir(); this.quietFor < QUIET_TICKS; this.quietFor += 1) await tick();
  }

  async after(ms, isOff = () => false) {
    for (let left = ms; left >= 0 && !isOff(); left -= MS_A_TICK) {
      this.stir();
      await tick();
    }
  }

  /** Other scopes hear of it a moment later. */
  async announce(from, tell) {
    await this.after(MS_A_TICK);
    for (const scope of this.scopes) if (scope !== from) tell(scope);
  }

  /** As `navigator.locks.request`. The lock ends with the scope that holds it. */
  async lock({ ending }, name, { ifAvailable = false, signal = new AbortController().signal }, work) {
    await tick();
    if (ifAvailable && this.locks.has(name)) return work(null);

    while (this.locks.has(name)) {
      await Promise.race([this.locks.get(name), aborted(signal)]);
      signal.throwIfAborted();
    }
    if (ending.signal.aborted) return new Promise(() => {});

    const working = Promise.resolve().then(() => work({ name }));
    const held = Promise.race([working.catch(() => {}), aborted(ending.signal)]).then(() => this.locks.delete(name));
    this.locks.set(name, held);
    this.stir();

    return held.then(() => working);
  }
}

function aborted(signal) {
  return new Promise((resolve) => (signal.aborted ? resolve() : signal.addEventListener("abort", resolve)));
}
