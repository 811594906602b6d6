// Checks that are the user's own code, run in the sandbox.

import type { Check } from "../../core/checks";
import { isObject, type Json, type JsonObject } from "../../core/json";
import { problemOf, type Problem } from "../../core/problem";
import { estimateRequest, messagesOf } from "../../core/request";
import { chatMessage } from "../../protocols/chat/messages";
import { PHASES } from "../../views/phases";
import type { RunView } from "../../views/run-view";
import { replyOf } from "../../views/turns";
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

  const { reason, turn, phase }: Partial<JsonObject> = isObject(value) ? value : { reason: value };
  if (typeof reason === "string" && reason.trim()) return failed(objection(reason, turn, phase));

  return failed(problem("expected_true", { actual: quote(JSON.stringify(value) ?? "undefined") }));
}

function objection(reason: string, turn?: Json, phase?: Json): Problem {
  if (typeof turn !== "number") return problem("check_objected", { reason: quote(reason) });

  const place = { turn, phase: PHASES.find((each) => each === phase) ?? "request" };
  return problem("check_objected_at", { reason: quote(reason), ...place });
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
    .map((turn) => {
      const request = view.requests.at(turn.seq);
      const reply = replyOf(turn)?.message;

      return {
        turn: turn.number,
        agent: turn.within?.started.name ?? null,
        messages: messagesOf(request).map(chatMessage),
        tools: request.tools.map(({ name }) => name),
        stop: request.stop ?? [],
        tokens: estimateRequest(request),
        reply: reply ? chatMessage(reply) : null,
      };
    });
}

function resultOfError(error: unknown): Result {
  const { code, message } = problemOf(error);
  return OWN_DOING.test(code) ? failed(problem("check_threw", { reason: message })) : interrupted(error);
}
