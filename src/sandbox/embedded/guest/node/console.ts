// The `console` global.

import { format, inspect } from "node-inspect-extracted";
import { basicConsole } from "../console";
import { process } from "./process";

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
  ...basicConsole(log, error),
  dir: (value: unknown, options?: object) => log(inspect(value, options)),
  groupEnd: () => void (indent = indent.slice(2)),

  group(...values: unknown[]): void {
    if (values.length > 0) log(...values);
    indent += "  ";
  },

  assert(condition: unknown, ...values: unknown[]): void {
    if (!condition) error(values.length > 0 ? `Assertion failed: ${format(...values)}` : "Assertion failed");
  },
};
