// Checks whether a project's tests pass, by running them again on the run's final files.

import type { Check } from "../../core/checks";
import type { TestReport } from "../../core/sandbox";
import { isSandboxFault } from "../../core/sandbox-fault";
import { showsFailure } from "../../core/test-failure";
import { describeTests } from "../../core/test-text";
import { reportOfError } from "../../sandbox/report";
import { problem } from "../problems";
import { failed, PASSED, unjudged, type Examination, type Result } from "./examination";

export async function checkTests(examination: Examination): Promise<Check[]> {
  const shouldPass = examination.expect.testsPass;
  if (shouldPass === undefined) return [];

  const report = await testFinalFiles(examination);
  return [{ kind: "testsPass", subject: String(shouldPass), ...resultOf(report, shouldPass) }];
}

function resultOf(report: TestReport, shouldPass: boolean): Result {
  const problems = report.errors.map((error) => error.problem);
  const doubts = report.warnings.length > 0 && { warnings: report.warnings };

  // An endless loop is a way of not passing, but only tests that ran can be said to fail.
  const obstacle = shouldPass ? problems.find(isSandboxFault) : showsFailure(report) ? undefined : problems[0];
  if (obstacle) return unjudged(problem("tests_unjudged", { reason: obstacle.message }));
  if (report.ok === shouldPass) return { ...PASSED, ...doubts };

  return shouldPass
    ? failed(problem("expected_tests_pass", { report: describeTests(report) }))
    : { ...failed(problem("expected_tests_fail")), ...doubts };
}

async function testFinalFiles({ view, services: { sandbox }, signal }: Examination): Promise<TestReport> {
  const tree = view.trees.at(view.last);
  const timeoutMs = view.settingsAt(view.last).limits.toolTimeoutMs;

  try {
    await sandbox.prepare(tree, { signal, onPhase: () => {} });
    return await sandbox.runTests(tree, { signal, timeoutMs });
  } catch (error) {
    return reportOfError(error);
  }
}
