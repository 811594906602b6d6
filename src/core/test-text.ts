// A test report as text, for a model or a terminal. The verdict comes last, where a cut never reaches it.

import type { TestCase, TestReport } from "./sandbox";

const MOST_FAILURES = 20;

export function describeTests(report: TestReport): string {
  const failed = report.tests.filter((test) => test.status === "failed");
  const unlisted = failed.length - MOST_FAILURES;

  return [
    report.output.trim(),
    ...failed.slice(0, MOST_FAILURES).map(describeFailure),
    unlisted > 0 ? `${unlisted} more failed.` : "",
    ...report.errors.map((error) => `ERROR${placeOf(error)}: ${error.problem.message}`),
    ...report.warnings.map((warning) => `Warning: ${warning.message}`),
    verdictOf(report),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function describeFailure({ name, file, failure }: TestCase): string {
  const lines = [`FAIL ${name}${placeOf({ file, ...failure })}`, failure?.message.trim() ?? ""];
  if (failure?.expected !== undefined) lines.push(`expected: ${failure.expected}`, `actual:   ${failure.actual}`);

  return lines.join("\n").replace(/\n+/g, "\n  ");
}

function placeOf({ file, line }: { file?: string; line?: number }): string {
  if (!file) return "";
  return line ? ` (${file}:${line})` : ` (${file})`;
}

function verdictOf({ ok, passed, failed, skipped, exitCode }: TestReport): string {
  const figures =
    exitCode === undefined ? `${passed} passed, ${failed} failed, ${skipped} skipped` : `exit status ${exitCode}`;

  return `${ok ? "PASSED" : "NOT PASSED"}: ${figures}.`;
}
