// The `console` global.

import { format, inspect } from "node-inspect-extracted";
import { process } from "./process";

const counts = new Map<string, number>();
const starts = new Map<string, number>();
let indent = "";

function printer(stream: "stdout" | "stderr"): (...values: unknown[]) => void {
  return (...values) => {
    const text = format(...values);
    process[stream].write(`${indent ? text.replace(/^/gm, indent) : text}\n`);
  };
}

const log = printer("stdout");
const error = printer("stderr");

export const console = {
  log,
  info: log,
  debug: log,
  table: log,
  error,
  warn: error,
  trace: error,
  dir: (value: unknown, options?: object) => log(inspect(value, options)),
  time: (label = "default") => void starts.set(label, Date.now()),
  timeEnd: (label = "default") => log(`${label}: ${Date.now() - (starts.get(label) ?? NaN)}ms`),
  count: (label = "default") => log(`${label}: ${counts.set(label, (counts.get(label) ?? 0) + 1).get(label)}`),
  groupEnd: () => void (indent = indent.slice(2)),

  group(...values: unknown[]): void {
    if (values.length > 0) log(...values);
    indent += "  ";
  },

  assert(condition: unknown, ...values: unknown[]): void {
    if (!condition) error(values.length > 0 ? `Assertion failed: ${format(...values)}` : "Assertion failed");
  },
};
