// A call that the user's code made wrongly. It ends the run, and names the line.

import { parseJson, type Json } from "../../core/json";
import { MAX_DEPTH, nestsBeyond } from "../../core/nesting";
import { ProblemError, type Problem } from "../../core/problem";
import type { ProgramCall } from "../../core/program";
import { problem } from "./problems";

export class Misuse extends ProblemError {
  constructor(call: ProgramCall | undefined, cause: Problem) {
    super(call?.line ? atLine(call.line, cause) : cause);
  }
}

/** The cause keeps its code, so the page can still translate it. */
function atLine(line: number, { code, params, message }: Problem): Problem {
  return { code, params: { ...params, line }, message: `Line ${line}: ${message}` };
}

export function argumentsIn(call: ProgramCall): Json[] {
  const parsed = parseJson(call.args);
  return parsed.ok && Array.isArray(parsed.value) ? parsed.value : [];
}

/** For a value that is about to be journalled as it is. */
export function shallow<Value>(call: ProgramCall, value: Value): Value {
  const limit = MAX_DEPTH.arguments;
  if (nestsBeyond(value, limit)) throw new Misuse(call, problem("own_too_deep", { limit }));

  return value;
}
