// Makes QuickJS's own built-ins behave more like V8's.

import { host } from "./host";

const STACK_FRAMES = 40;

// QuickJS has none, and the inspector lists its properties as it loads.
Object.assign(globalThis, { Atomics: {} });

export function adaptEngine(): void {
  Error.stackTraceLimit = STACK_FRAMES;
  Error.prepareStackTrace = (error, frames) => {
    const lines = frames
      .filter((frame) => frame.getFileName()?.startsWith("/"))
      .map(
        (frame) =>
          `\n    at ${frame.getFunctionName() || "<anonymous>"} (${frame.getFileName()}:${frame.getLineNumber()})`,
      );

    return Error.prototype.toString.call(error) + lines.join("");
  };
  // Frames hand out their functions, the runner's among them. The engine keeps the hook above; programs get a dummy.
  Object.defineProperty(Error, "prepareStackTrace", { value: undefined, writable: true, configurable: false });

  for (const type of [String, Number, BigInt, Date, Array]) {
    const prototype = type.prototype as unknown as Record<string, (...args: unknown[]) => unknown>;
    for (const name of Object.getOwnPropertyNames(prototype).filter((each) => /locale/i.test(each))) {
      const original = prototype[name];
      prototype[name] = function (this: unknown, ...args) {
        host.usedLocale(name);
        return original?.apply(this, args);
      };
    }
  }
}

/** Every VM is a copy of one memory, so the engine's own generator would repeat itself. This is xorshift128. */
export function seedRandom([x = 1, y = 2, z = 3, w = 4]: number[]): void {
  Math.random = function random() {
    const mixed = x ^ (x << 11);
    [x, y, z] = [y, z, w];
    w = w ^ (w >>> 19) ^ mixed ^ (mixed >>> 8);

    return (w >>> 0) / 2 ** 32;
  };
}
