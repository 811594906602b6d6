// Tells a missing or refused key from a server's other failures.

import type { Problem } from "./problem";
import { scriptedFailureOf } from "./scripted-failure";

/** A judge's or a simulated user's problem has the server's as its cause. No key would mend a scripted 401. */
export function isAboutKey(problem: Problem): boolean {
  if (scriptedFailureOf(problem)) return false;

  const { code, params } = problem;
  return [code, params.cause].some((each) => each === "model_needs_key" || each === "model_bad_key");
}
