// The globals that a loop has beside the language's own. None of them reaches the world, and all of them replay.

import { seedRandom } from "../../guest/engine";
import { createConsole } from "./console";
import { microtask, timers } from "../../guest/event-loop";
import { AbortController, AbortSignal } from "../../guest/web-events";
import { tell } from "./calls";

const STACK_FRAMES = 40;
const UUID = "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx";

export function installGlobals(seed: number[]): void {
  const startedAt = Date.now();
  const hexDigit = (): string => Math.floor(Math.random() * 16).toString(16);

  seedRandom(seed);
  refuseTextOfPromises();
  Error.stackTraceLimit = STACK_FRAMES;
  Object.assign(globalThis, timers, {
    queueMicrotask: microtask,
    console: createConsole((text) => void tell("log", [text])),
    AbortController,
    AbortSignal,
    performance: { now: () => Date.now() - startedAt },
    crypto: { randomUUID: () => UUID.replace(/x/g, hexDigit) },
    fetch: () => refuse("There is no fetch: a loop cannot reach the network"),
  });
}

/** Otherwise a result that nobody awaited would reach the model as "{}" or "[object Promise]". */
function refuseTextOfPromises(): void {
  const value = (): never => {
    throw new TypeError("A promise was used as a value. An await is missing.");
  };

  for (const name of ["toJSON", Symbol.toPrimitive]) Reflect.defineProperty(Promise.prototype, name, { value });
}

export function refuse(reason: string): never {
  throw new Error(`${reason}. It is given model and tools instead.`);
}
