// A learner's attempt at an exercise, as the text in their editor.

import { parseJson, pretty, type Json } from "../core/json";
import { ProblemError, problemOf } from "../core/problem";
import type { Scenario } from "../core/scenario";
import { problem } from "./problems";
import { readScenario } from "./scenario";

/** An attempt at a text is taken as it stands. One at any other value is JSON. */
export function readAttempt(text: string, given: Json): Json {
  if (typeof given === "string") return text;

  const parsed = parseJson(text);
  if (!parsed.ok) throw new ProblemError(problem("attempt_not_json", { reason: parsed.reason }));

  return parsed.value;
}

/** The learner never sees the scenario as a file, so a refusal leaves out its line. */
export function checkAttempted(scenario: Scenario): void {
  try {
    readScenario(pretty(scenario));
  } catch (error) {
    const { params, message } = problemOf(error);
    throw new ProblemError(
      problem("attempt_refused", { reason: params.reason ?? message.replace(/^Line \d+[,:] /, "") }),
    );
  }
}
