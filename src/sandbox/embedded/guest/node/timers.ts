// node:timers/promises. It looks the timers up on each call, so that faked ones apply here too.

import { lacking } from "../unsupported";

function after(delayMs?: number, value?: unknown, { signal }: { signal?: AbortSignal } = {}): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, delayMs, value);
    const abort = (): void => {
      clearTimeout(timer);
      const error = new Error("The operation was aborted", { cause: signal?.reason });
      reject(Object.assign(error, { name: "AbortError", code: "ABORT_ERR" }));
    };

    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
  });
}

export const timerPromises = {
  ...lacking("timers/promises.", "setInterval"),
  setTimeout: after,
  setImmediate: (value?: unknown) => new Promise((resolve) => setImmediate(resolve, value)),
  scheduler: { wait: (delayMs: number) => after(delayMs) },
};

Reflect.set(setTimeout, Symbol.for("nodejs.util.promisify.custom"), timerPromises.setTimeout);
Reflect.set(setImmediate, Symbol.for("nodejs.util.promisify.custom"), timerPromises.setImmediate);
