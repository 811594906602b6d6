// The guest's only way out of QuickJS.

import type { CodeCalls, SystemCalls, Thrown } from "../bridge";
import type { Reporter } from "./testing/reporter";

/** An argument of the function that the worker wraps around this bundle. */
declare const callHost: (name: string, ...args: unknown[]) => [thrown: Thrown | null, value: unknown];

export const host = new Proxy({} as SystemCalls & CodeCalls & Reporter, {
  // Named arguments, because spreading would go through an iterator that a program can replace.
  get: (_target, name: string) => (a: unknown, b: unknown, c: unknown, d: unknown, e: unknown) => {
    const answer = callHost(name, a, b, c, d, e);
    if (answer[0]) throw toError(answer[0]);

    return answer[1];
  },
});

function toError({ name, message, code, place }: Thrown): Error {
  const error = name === "SyntaxError" ? new SyntaxError(message) : new Error(message);
  if (place) error.stack = String(error.stack).replace(String(error), () => `${name}: ${message}\n    at ${place}`);

  return code ? Object.assign(error, { code }) : error;
}
