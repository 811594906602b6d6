// Checks that are the user's own code, run in the sandbox.

import type { Check } from "../../core/checks";
import type { JsonObject } from "../../core/json";
import { problemOf } from "../../core/problem";
import {
  failed,
  interrupted,
  listOf,
  PASSED,
  quote,
  runSandboxed,
  UNANSWERED,
  type Examination,
  type Result,
} from "./examination";
import { problem } from "./problems";

/** What the code itself did. Anything else is a limit or a fault of the sandbox, which says nothing about the run. */
const OWN_DOING = /^(code_|value_too_deep$|embedded_stack_overflow$)/;

export function checkCode(examination: Examination): Promise<Check[]> {
  return Promise.all(
    listOf(examination.expect.code).map(async (subject) => ({
      kind: "code",
      subject,
      ...(await evaluate(examination, subject).catch(resultOfError)),
    })),
  );
}

async function evaluate(examination: Examination, body: string): Promise<Result> {
  // A run that a tool ended has no answer, and code may still check its calls and files.
  if (examination.report.answer === null && /\banswer\b/.test(body)) return UNANSWERED;

  const value = await runSandboxed(examination, body, scopeFor(examination, body));
  if (value === true) return PASSED;
  if (typeof value === "string" && value.trim()) return failed(problem("check_objected", { reason: quote(value) }));

  return failed(problem("expected_true", { actual: quote(JSON.stringify(value) ?? "undefined") }));
}

/** A workspace can be large, so it is copied only for code that names it. */
function scopeFor({ report: { answer, toolCalls, files }, vars = {} }: Examination, body: string): JsonObject {
  const calls = toolCalls.map((call) => ({ ...call }));
  return { answer, calls, vars, ...(/\bfiles\b/.test(body) && { files }) };
}

function resultOfError(error: unknown): Result {
  const { code, message } = problemOf(error);
  return OWN_DOING.test(code) ? failed(problem("check_threw", { reason: message })) : interrupted(error);
}
