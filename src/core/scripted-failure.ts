// Tells a failure that a script's `fails` staged from a server's own. The two have the same codes.

import type { Problem } from "./problem";
import type { ScriptedFailure } from "./script";

export function markedAsScripted(problem: Problem, failure: ScriptedFailure): Problem {
  return { ...problem, params: { ...problem.params, scripted: failure } };
}

export function scriptedFailureOf({ params: { scripted } }: Problem): ScriptedFailure | undefined {
  return scripted === "drop" || typeof scripted === "number" ? scripted : undefined;
}
