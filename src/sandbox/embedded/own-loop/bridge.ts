// What a user's loop, inside QuickJS, says to the worker around it. Only text and numbers cross.

import type { ProgramCall } from "../../../core/program";

/** The name under which the user's code is compiled, by which its lines are found in a stack. */
export const LOOP_FILE = "/loop.ts";

export type Report =
  | [name: ProgramCall["name"], json: string, line: number | undefined, id: number]
  | [name: "returned", json: string | undefined]
  | [name: "threw", reason: string, line: number | undefined, call: number | undefined];

/** The innermost line of the user's code in a stack. */
export function lineIn(stack: unknown): number | undefined {
  const [, line] = /^ +at (?:.* \()?\/loop\.ts:(\d+)/m.exec(String(stack)) ?? [];
  return line ? Number(line) : undefined;
}
