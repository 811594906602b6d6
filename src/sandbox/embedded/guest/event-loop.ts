// Timers and ticks. The worker turns the loop by calling `fireNext`.

type Callback = (...args: unknown[]) => void;

// Kept now, as tests may fake the clock.
const now = Date.now;
const enqueue = queueMicrotask;

const LONGEST_DELAY_MS = 2 ** 31 - 1;

/** By due time, and in order of creation among equals. */
const queue: Timer[] = [];
const ticks: (() => void)[] = [];
let lastId = 0;
let onUncaught: (error: unknown) => void;

/** Time stands still within a turn, so timers set together fire in the order of their delays however slow the code is. */
let turnStartedAt = 0;

class Timer {
  readonly id = (lastId += 1);
  dueAt = 0;
  #keepsAlive = true;

  constructor(
    readonly run: () => void,
    readonly delayMs: number,
    readonly repeats: boolean,
  ) {
    this.refresh();
  }

  refresh(): this {
    this.close();
    this.dueAt = turnStartedAt + this.delayMs;
    queue.splice(queue.findLastIndex((other) => other.dueAt <= this.dueAt) + 1, 0, this);
    return this;
  }

  close(): void {
    const index = queue.indexOf(this);
    if (index >= 0) queue.splice(index, 1);
  }

  ref(): this {
    this.#keepsAlive = true;
    return this;
  }

  unref(): this {
    this.#keepsAlive = false;
    return this;
  }

  hasRef(): boolean {
    return this.#keepsAlive;
  }

  [Symbol.toPrimitive](): number {
    return this.id;
  }
}

function schedule(callback: Callback, args: unknown[], delayMs: number, repeats = false): Timer {
  if (typeof callback !== "function") throw new TypeError('The "callback" argument must be of type function');
  return new Timer(() => callback(...args), delayMs, repeats);
}

function clamp(delay: unknown): number {
  return Number(delay) >= 1 && Number(delay) <= LONGEST_DELAY_MS ? Math.trunc(Number(delay)) : 1;
}

function clear(timer: unknown): void {
  (timer instanceof Timer ? timer : queue.find(({ id }) => id === Number(timer)))?.close();
}

export const timers = {
  setTimeout: (callback: Callback, delay?: number, ...args: unknown[]) => schedule(callback, args, clamp(delay)),
  setInterval: (callback: Callback, delay?: number, ...args: unknown[]) => schedule(callback, args, clamp(delay), true),
  setImmediate: (callback: Callback, ...args: unknown[]) => schedule(callback, args, 0),
  clearTimeout: clear,
  clearInterval: clear,
  clearImmediate: clear,
};

export function nextTick(callback: Callback, ...args: unknown[]): void {
  ticks.push(() => callback(...args));
  // Behind the microtasks already queued, as in Node when called from one.
  enqueue(runTicks);
}

export function microtask(callback: () => void): void {
  enqueue(() => guarded(callback));
}

export function startLoop(main: () => void, handler: (error: unknown) => void): void {
  onUncaught = handler;
  turn(main);
}

export function reportUncaught(error: unknown): void {
  onUncaught(error);
}

/** Fires the next timer if it is due. Returns how long to wait before the next call, or Infinity if nothing is left. */
export function fireNext(): number {
  const timer = queue[0];
  if (!timer || !queue.some((each) => each.hasRef())) return Infinity;

  const waitMs = timer.dueAt - now();
  if (waitMs > 0) return waitMs;

  turn(() => {
    if (timer.repeats) timer.refresh();
    else timer.close();
    timer.run();
  });
  return 0;
}

function turn(work: () => void): void {
  turnStartedAt = now();
  guarded(work);
  runTicks();
}

function runTicks(): void {
  for (let tick = ticks.shift(); tick; tick = ticks.shift()) guarded(tick);
}

function guarded(work: () => void): void {
  try {
    work();
  } catch (error) {
    onUncaught(error);
  }
}
