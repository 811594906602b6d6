// Checks that are the user's own code, run in the sandbox.

import type { Check } from "../../core/checks";
import { isObject, type Json, type JsonObject } from "../../core/json";
import { problemOf, type Problem } from "../../core/problem";
import { estimateRequest, messagesOf } from "../../core/request";
import { chatMessage } from "../../protocols/chat/messages";
import type { RunView } from "../../views/run-view";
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

  const { reason, turn } = isObject(value) ? value : { reason: value, turn: undefined };
  if (typeof reason === "string" && reason.trim()) return failed(objection(reason, turn));

  return failed(problem("expected_true", { actual: quote(JSON.stringify(value) ?? "undefined") }));
}

function objection(reason: string, turn: Json | undefined): Problem {
  const said = { reason: quote(reason) };
  return typeof turn === "number" ? problem("check_objected_at", { ...said, turn }) : problem("check_objected", said);
}

/** A workspace or a long run's requests can be large, so they are copied only for code that names them. */
function scopeFor({ view, report: { answer, toolCalls, files }, vars = {} }: Examination, body: string): JsonObject {
  const calls = toolCalls.map((call) => ({ ...call }));
  const plan = view.plans
    .at(-1)
    ?.plan.steps.map(({ id, title, dependsOn, status }) => ({ id, title, dependsOn, status }));

  return {
    answer,
    calls,
    vars,
    ...(/\bfiles\b/.test(body) && { files }),
    ...(/\brequests\b/.test(body) && { requests: requestsOf(view) }),
    ...(/\bplan\b/.test(body) && { plan: plan ?? [] }),
  };
}

function requestsOf(view: RunView): JsonObject[] {
  return view.turns.turns
    .filter(({ role }) => role === "turn")
    .map(({ seq, number, within }) => {
      const request = view.requests.at(seq);
      return {
        turn: number,
        agent: within?.started.name ?? null,
        messages: messagesOf(request).map(chatMessage),
        tools: request.tools.map(({ name }) => name),
        stop: request.stop ?? [],
        tokens: estimateRequest(request),
      };
    });
}

function resultOfError(error: unknown): Result {
  const { code, message } = problemOf(error);
  return OWN_DOING.test(code) ? failed(problem("check_threw", { reason: message })) : interrupted(error);
}
