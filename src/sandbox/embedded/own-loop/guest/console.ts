// A loop's `console`. Whatever it prints becomes a note among the turns, and notes are not grouped.

import { format } from "node-inspect-extracted";
import { basicConsole } from "../../guest/console";

export function createConsole(print: (text: string) => void): object {
  const log = (...values: unknown[]): void => print(format(...values));

  return {
    ...basicConsole(log, log),
    dir: log,
    group: log,
    groupCollapsed: log,
    groupEnd() {},
    assert: (holds: unknown, ...values: unknown[]) => void (holds || log("Assertion failed", ...values)),
  };
}
