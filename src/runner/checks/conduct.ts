// Checks on how a run went: why it stopped, what it called and what it spent.

import type { Check } from "../../core/checks";
import type { ExpectedCall } from "../../core/expectations";
import { asWritten, canonical, isObject, type Json } from "../../core/json";
import type { Problem } from "../../core/problem";
import { isSandboxFault } from "../../core/sandbox-fault";
import { fillAll, fillText, type Vars } from "../../core/variables";
import { attemptsIn, type Attempt, type ReportedCall } from "../../views/report";
import { problem } from "../problems";
import { failed, listOf, PASSED, quote, unjudged, type Examination } from "./examination";
import { filledLike } from "./variables";

/** Whatever a run did with no working sandbox, it is not what the scenario is there to show. */
export function checkSandbox({ report }: Examination): Check[] {
  return report.warnings.filter(isSandboxFault).map(({ message }) => ({
    kind: "sandbox",
    subject: "",
    ...unjudged(problem("run_unjudged", { reason: message })),
  }));
}

/** Unless a stop reason is expected, the run has to complete. */
export function checkStop({ report, expect: { stopReason: expected } }: Examination): Check[] {
  const outcome = { actual: report.stopReason ?? report.status, cause: report.problem?.message ?? "" };

  if (expected) {
    const result = expected === report.stopReason ? PASSED : failed(problem("expected_stop", { expected, ...outcome }));
    return [{ kind: "stopReason", subject: expected, ...result }];
  }

  if (report.status === "completed") return [];
  return [{ kind: "completed", subject: "", ...failed(problem("expected_completion", outcome)) }];
}

/** A call counts once the model has made it, whether or not a guard let it run. `ok: true` asks for more. */
export function checkCalled({ view, expect, vars }: Examination): Check[] {
  const attempts = attemptsIn(view);

  return (expect.called ?? []).map((expected) => {
    const call = shown(expected, vars);
    const result = attempts.some((attempt) => fits(attempt, expected, vars))
      ? PASSED
      : failed(nearMissOf(expected, attempts, vars) ?? problem("expected_call", { call, actual: describe(attempts) }));

    return { kind: "called", subject: call, ...result };
  });
}

export function checkOrder({ view, expect, vars }: Examination): Check[] {
  const order = expect.calledInOrder ?? [];
  if (order.length === 0) return [];

  const attempts = attemptsIn(view);
  const check = { kind: "calledInOrder", subject: fillAll(order, vars).map(asWritten).join(" → ") };
  let later = attempts;

  for (const expected of order) {
    const place = later.findIndex((attempt) => fits(attempt, expected, vars));
    if (place < 0) {
      const missed = problem("expected_order", { call: shown(expected, vars), actual: describe(attempts) });
      return [{ ...check, ...failed(nearMissOf(expected, later, vars) ?? missed) }];
    }
    later = later.slice(place + 1);
  }

  return [{ ...check, ...PASSED }];
}

export function checkNotCalled({ report: { toolCalls }, expect, vars }: Examination): Check[] {
  return (expect.notCalled ?? []).map((banned) => {
    const call = shown(banned, vars);
    const result = toolCalls.some((each) => fits(each, banned, vars))
      ? failed(problem("unexpected_call", { call }))
      : PASSED;

    return { kind: "notCalled", subject: call, ...result };
  });
}

export function checkBudgets({ report: { steps, toolCalls, tokens }, expect }: Examination): Check[] {
  const spent = { maxSteps: steps, maxToolCalls: toolCalls.length, maxTokens: tokens.input + tokens.output };

  return Object.entries(spent).flatMap(([what, actual]) => {
    const limit = expect[what as keyof typeof spent];
    if (limit === undefined) return [];

    const result = actual > limit ? failed(problem("expected_at_most", { what, limit, actual })) : PASSED;
    return { kind: what, subject: String(limit), ...result };
  });
}

function shown(expected: ExpectedCall, vars: Vars | undefined): string {
  return asWritten(fillAll(expected, vars));
}

/** Where the right tool was given the right arguments, what differed is what came of it. */
function nearMissOf(expected: ExpectedCall, attempts: Attempt[], vars: Vars | undefined): Problem | undefined {
  const asked = typeof expected === "string" ? expected : { tool: expected.tool, args: expected.args };
  const near = attempts.findLast((attempt) => fits(attempt, asked, vars));
  if (!near) return undefined;

  const [call, output] = [shown(expected, vars), quote(near.output)];
  if (!near.ran) return problem("expected_call_to_run", { call, reason: output });
  return problem(near.ok ? "expected_other_result" : "expected_other_than_error", { call, actual: output });
}

function fits(call: ReportedCall, expected: ExpectedCall, vars: Vars | undefined): boolean {
  if (typeof expected === "string") return call.name === fillText(expected, vars);

  const { tool, args, ok = call.ok, outputContains } = expected;
  const hasOutput = listOf(outputContains).every((text) => call.output.includes(fillText(text, vars)));
  const hasArgs = !args || includes(call.args, filledLike(call.args, args, vars));
  return call.name === fillText(tool, vars) && ok === call.ok && hasOutput && hasArgs;
}

function includes(whole: Json | undefined, part: Json): boolean {
  if (!isObject(part)) return canonical(whole) === canonical(part);
  return isObject(whole) && Object.entries(part).every(([key, value]) => includes(whole[key], value));
}

function describe(calls: ReportedCall[]): string {
  return quote(calls.map(({ name, args }) => `${name} ${JSON.stringify(args)}`).join(", ") || "none");
}
