// Judges a run by its scenario's expectations.

import type { Expectations, ExpectedCall } from "../core/expectations";
import { canonical, isObject, type Json } from "../core/json";
import type { Problem } from "../core/problem";
import type { Sandbox, TestReport } from "../core/sandbox";
import { isSandboxFault } from "../core/sandbox-fault";
import { showsFailure } from "../core/test-failure";
import { describeTests } from "../core/test-text";
import { reportOfError } from "../sandbox/report";
import { reportOf, type Report, type ReportedCall } from "../views/report";
import type { RunView } from "../views/run-view";
import { readableText } from "../workspace/decode";
import { problem } from "./problems";

const QUOTED = 400;

export interface Assessment {
  /** How the run falls short. It passes only if there are none. */
  failures: Problem[];
  /** What a pass would not say. */
  warnings: Problem[];
}

/** Unless a stop reason is expected, the run has to complete. */
export async function checkRun(view: RunView, expect: Expectations, sandbox: Sandbox): Promise<Assessment> {
  const report = reportOf(view);
  const files = await Promise.all(
    Object.entries(expect.files ?? {}).map(([path, expected]) => checkFile(view, path, expected)),
  );
  const tests = expect.testsPass === undefined ? undefined : await checkTests(view, expect.testsPass, sandbox);

  const failures = [
    // Whatever a run did with no working sandbox, it is not what the scenario is there to show.
    ...report.warnings.filter(isSandboxFault).map(({ message }) => problem("run_unjudged", { reason: message })),
    ...checkStop(report, expect),
    ...checkText(undefined, report.answer ?? "", expect.answerContains, expect.answerLacks),
    ...checkCalls(report.toolCalls, expect),
    ...checkBudgets(report, expect),
    ...files.flat(),
    ...(tests?.failures ?? []),
  ];

  return {
    failures,
    warnings: [...report.warnings.filter((each) => !isSandboxFault(each)), ...(tests?.warnings ?? [])],
  };
}

/** Whether a failure says nothing about the agent, because the sandbox could not do its part. */
export function isUnjudged({ code }: Problem): boolean {
  return code === "run_unjudged" || code === "tests_unjudged";
}

function checkStop(report: Report, { stopReason: expected }: Expectations): Problem[] {
  const outcome = { actual: report.stopReason ?? report.status, cause: report.problem?.message ?? "" };
  if (expected) return expected === report.stopReason ? [] : [problem("expected_stop", { expected, ...outcome })];

  return report.status === "completed" ? [] : [problem("expected_completion", outcome)];
}

/** With no `place`, the text is the answer. */
function checkText(
  place: string | undefined,
  whole: string,
  wanted: string | string[] = [],
  unwanted: string | string[] = [],
): Problem[] {
  const actual = quote(whole);
  const missing = [wanted].flat().filter((text) => !whole.includes(text));
  const present = [unwanted].flat().filter((text) => whole.includes(text));

  return [
    ...missing.map((text) =>
      place ? problem("expected_text", { place, text, actual }) : problem("expected_answer", { text, actual }),
    ),
    ...present.map((text) =>
      place ? problem("unexpected_text", { place, text, actual }) : problem("unexpected_answer", { text, actual }),
    ),
  ];
}

function checkCalls(
  calls: ReportedCall[],
  { called = [], calledInOrder = [], notCalled = [] }: Expectations,
): Problem[] {
  const actual = quote(calls.map(({ name, args }) => `${name} ${JSON.stringify(args)}`).join(", ") || "none");
  const wasMade = (expected: ExpectedCall): boolean => calls.some((call) => fits(call, expected));
  const nameOf = (expected: ExpectedCall): string =>
    typeof expected === "string" ? expected : JSON.stringify(expected);

  let place = -1;
  const outOfOrder = calledInOrder.find(
    (expected) => (place = calls.findIndex((call, at) => at > place && fits(call, expected))) < 0,
  );

  return [
    ...called.filter((each) => !wasMade(each)).map((each) => problem("expected_call", { call: nameOf(each), actual })),
    ...(outOfOrder === undefined ? [] : [problem("expected_order", { call: nameOf(outOfOrder), actual })]),
    ...notCalled.filter(wasMade).map((each) => problem("unexpected_call", { call: nameOf(each) })),
  ];
}

function fits(call: ReportedCall, expected: ExpectedCall): boolean {
  if (typeof expected === "string") return call.name === expected;

  const { tool, args, ok = call.ok, outputContains = [] } = expected;
  const hasOutput = [outputContains].flat().every((text) => call.output.includes(text));
  return call.name === tool && ok === call.ok && hasOutput && (!args || includes(call.args, args));
}

function includes(whole: Json | undefined, part: Json): boolean {
  if (!isObject(part)) return canonical(whole) === canonical(part);
  return isObject(whole) && Object.entries(part).every(([key, value]) => includes(whole[key], value));
}

function checkBudgets({ steps, toolCalls, tokens }: Report, expect: Expectations): Problem[] {
  const spent = { maxSteps: steps, maxToolCalls: toolCalls.length, maxTokens: tokens.input + tokens.output };

  return Object.entries(spent).flatMap(([what, actual]) => {
    const limit = expect[what as keyof typeof spent] ?? Infinity;
    return actual > limit ? [problem("expected_at_most", { what, limit, actual })] : [];
  });
}

async function checkFile(
  view: RunView,
  path: string,
  expected: NonNullable<Expectations["files"]>[string],
): Promise<Problem[]> {
  const content = view.trees.at(view.last).files.get(path);
  if (expected === null) return content === undefined ? [] : [problem("unexpected_file", { path })];
  if (content === undefined) return [problem("expected_file", { path })];

  const text = await readableText(content);
  if (typeof expected !== "string") return checkText(path, text, expected.contains, expected.lacks);

  return text === expected
    ? []
    : [problem("expected_content", { path, expected: quote(expected), actual: quote(text) })];
}

async function checkTests(view: RunView, shouldPass: boolean, sandbox: Sandbox): Promise<Assessment> {
  const report = await testFinalFiles(view, sandbox);
  const problems = report.errors.map((error) => error.problem);

  // An endless loop is a way of not passing, but only tests that ran can be said to fail.
  const obstacle = shouldPass ? problems.find(isSandboxFault) : showsFailure(report) ? undefined : problems[0];
  if (obstacle) return { failures: [problem("tests_unjudged", { reason: obstacle.message })], warnings: [] };
  if (report.ok === shouldPass) return { failures: [], warnings: report.warnings };

  return shouldPass
    ? { failures: [problem("expected_tests_pass", { report: describeTests(report) })], warnings: [] }
    : { failures: [problem("expected_tests_fail")], warnings: report.warnings };
}

async function testFinalFiles(view: RunView, sandbox: Sandbox): Promise<TestReport> {
  const tree = view.trees.at(view.last);
  const { signal } = new AbortController();
  const timeoutMs = view.settingsAt(view.last).limits.toolTimeoutMs;

  try {
    await sandbox.prepare(tree, { signal, onPhase: () => {} });
    return await sandbox.runTests(tree, { signal, timeoutMs });
  } catch (error) {
    return reportOfError(error);
  }
}

function quote(text: string): string {
  return text.length > QUOTED ? `${text.slice(0, QUOTED)}…` : text;
}
