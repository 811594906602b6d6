// A loop's `console`. Whatever it prints becomes a note among the turns.

import { format } from "node-inspect-extracted";

export function createConsole(print: (text: string) => void): object {
  const counts = new Map<string, number>();
  const starts = new Map<string, number>();
  const log = (...values: unknown[]): void => print(format(...values));
  const alike = "info debug warn error dir table trace group groupCollapsed".split(" ").map((name) => [name, log]);

  return {
    ...Object.fromEntries(alike),
    log,
    groupEnd() {},
    assert: (holds: unknown, ...values: unknown[]) => void (holds || log("Assertion failed", ...values)),
    count: (label = "default") => log(`${label}: ${counts.set(label, (counts.get(label) ?? 0) + 1).get(label)}`),
    time: (label = "default") => void starts.set(label, Date.now()),
    timeEnd: (label = "default") => log(`${label}: ${Date.now() - (starts.get(label) ?? NaN)}ms`),
  };
}
