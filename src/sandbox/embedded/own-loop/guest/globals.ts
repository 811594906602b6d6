// The globals that a loop has beside the language's own. None of them reaches the world, and all of them replay.

import { seedRandom } from "../../guest/engine";
import { format } from "node-inspect-extracted";
import { microtask, timers } from "../../guest/event-loop";
import { tell } from "./calls";

const STACK_FRAMES = 40;
const UUID = "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx";

export function installGlobals(seed: number[]): void {
  const startedAt = Date.now();
  const log = (...values: unknown[]): void => void tell("log", [format(...values)]);
  const hexDigit = (): string => Math.floor(Math.random() * 16).toString(16);

  seedRandom(seed);
  Error.stackTraceLimit = STACK_FRAMES;
  Object.assign(globalThis, timers, {
    queueMicrotask: microtask,
    console: { log, info: log, debug: log, warn: log, error: log, dir: log, table: log },
    performance: { now: () => Date.now() - startedAt },
    crypto: { randomUUID: () => UUID.replace(/x/g, hexDigit) },
    fetch: () => refuse("There is no fetch: a loop cannot reach the network"),
  });
}

export function refuse(reason: string): never {
  throw new Error(`${reason}. It is given model and tools instead.`);
}
