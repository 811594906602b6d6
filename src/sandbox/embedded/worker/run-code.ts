// Runs the body of a user's function: a tool or a hook.

import type { Json } from "../../../core/json";
import { MAX_DEPTH, nestsBeyond } from "../../../core/nesting";
import { ProblemError, type Problem } from "../../../core/problem";
import { problem as workspaceProblem } from "../../../workspace/problems";
import type { CodeCalls } from "../bridge";
import { problem } from "../problems";
import { limitIn } from "./limits";
import { clip } from "../../output";
import { runProgram, type Ending, type Session } from "./process";

const RESULT_CHARACTERS = 10_000_000;
/** Later reports are dropped, so that a loop cannot flood the page. */
const MOST_PROGRESS_REPORTS = 1000;
const KEPT_OF_A_MESSAGE = 2000;

export async function runCode(
  session: Session,
  { body, scope }: { body: string; scope: Record<string, Json> },
  onProgress: (text: string) => void,
): Promise<Json | undefined> {
  let outcome: { json?: string; failure?: Problem } | undefined;
  let reports = 0;

  const calls: CodeCalls = {
    progress(text) {
      if ((reports += 1) <= MOST_PROGRESS_REPORTS) onProgress(clip(text, KEPT_OF_A_MESSAGE));
    },
    returned(json = "") {
      const tooLarge = problem("code_result_too_large", { limit: RESULT_CHARACTERS });
      outcome ??= json.length > RESULT_CHARACTERS ? { failure: tooLarge } : { json };
    },
    threw(reason) {
      outcome ??= { failure: limitIn(reason) ?? problem("code_threw", { reason: clip(reason, KEPT_OF_A_MESSAGE) }) };
    },
  };

  const ending = await runProgram(session, {
    entry: ["runCode", body, JSON.stringify(scope)],
    calls,
    print: () => undefined,
    isOver: () => outcome !== undefined,
  });

  if (!outcome || ending.kind === "late") throw new ProblemError(explain(ending, session));
  if (outcome.failure) throw new ProblemError(outcome.failure);

  return outcome.json ? valueOf(outcome.json) : undefined;
}

function valueOf(json: string): Json {
  const value = JSON.parse(json) as Json;
  const limit = MAX_DEPTH.returned;
  if (nestsBeyond(value, limit)) throw new ProblemError(workspaceProblem("value_too_deep", { limit }));

  return value;
}

function explain(ending: Ending, { timeoutMs }: Session): Problem {
  switch (ending.kind) {
    case "late":
      return problem("embedded_timeout", { ms: timeoutMs });
    case "limited":
      return ending.limit;
    case "exited":
      return problem("code_exited", { status: ending.status });
    case "finished":
      return problem("code_never_settled");
  }
}
