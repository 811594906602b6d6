// Whether the tests prove anything about the files as they are now.

import type { WorkspaceState } from "../../core/context";
import type { Problem } from "../../core/problem";
import { problem } from "./problems";

export function missingProof({ tree, lastTest }: WorkspaceState): Problem | undefined {
  if (!lastTest) return problem("tests_not_run");
  if (lastTest.tree !== tree.id) return problem("tests_stale");

  const { ok, failed, errors, exitCode } = lastTest.report;
  if (ok) return undefined;
  if (failed > 0) return problem("tests_failing", { failed });

  const reason = errors[0]?.problem.message ?? (exitCode ? `exit status ${exitCode}.` : undefined);
  return reason ? problem("tests_incomplete", { reason }) : problem("tests_none");
}
