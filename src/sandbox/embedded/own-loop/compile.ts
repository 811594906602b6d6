// Compiles a user's loop, or says on which line it cannot be read.

import { parse } from "acorn";
import type { JSValueHandle, QuickJS } from "quickjs-wasi";
import { ProblemError } from "../../../core/problem";
import { transpile } from "../worker/transpile";
import { lineIn, LOOP_FILE } from "./bridge";

type ParseError = Error & { loc?: { line: number } };

export function compile(vm: QuickJS, source: string): { module: JSValueHandle } | { reason: string; line?: number } {
  let code = "";
  try {
    ({ code } = transpile(LOOP_FILE, source));
    return { module: vm.evalCode(code, LOOP_FILE) };
  } catch (error) {
    const { name, message, stack, loc } = error as ParseError;
    const reason = error instanceof ProblemError ? message : `${name}: ${message.replace(/ \(\d+:\d+\)$/, "")}`;

    return { reason, line: loc?.line ?? lineIn(stack) ?? firstBadLine(code) };
  }
}

/** QuickJS gives no line for some errors, such as a broken regular expression. */
function firstBadLine(code: string): number | undefined {
  try {
    return void parse(code, { ecmaVersion: "latest" });
  } catch (error) {
    return (error as ParseError).loc?.line;
  }
}
