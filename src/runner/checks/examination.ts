// What every check is given, and the ways in which it makes its result.

import type { Check } from "../../core/checks";
import type { Expectations } from "../../core/expectations";
import type { Json, JsonObject } from "../../core/json";
import { problemOf, type Problem } from "../../core/problem";
import type { Vars } from "../../core/variables";
import { SHORTEST_DEADLINE_MS } from "../../engine/schema-check";
import type { Report } from "../../views/report";
import type { RunView } from "../../views/run-view";
import { causedBy } from "../consult";
import type { Services } from "../services";
import { problem } from "./problems";

export interface Examination {
  view: RunView;
  report: Report;
  /** With its braces. Each check fills what it reads, in its own way. */
  expect: Expectations;
  vars: Vars | undefined;
  services: Services;
  signal: AbortSignal;
}

export type Result = Omit<Check, "kind" | "subject">;

const QUOTED = 400;

export const PASSED: Result = { outcome: "passed" };
export const UNANSWERED = failed(problem("expected_some_answer"));
export const PASSED_EMPTILY: Result = { outcome: "passed", warnings: [problem("check_is_empty")] };

export function failed(why: Problem): Result {
  return { outcome: "failed", problem: why };
}

export function unjudged(why: Problem): Result {
  return { outcome: "unjudged", problem: why };
}

/** For a check that the sandbox could not finish. */
export function interrupted(error: unknown): Result {
  const cause = problemOf(error);
  return unjudged(causedBy(cause, problem("check_unjudged", { reason: cause.message })));
}

export function listOf(texts: string | string[] = []): string[] {
  return [texts].flat();
}

export function quote(text: string): string {
  return text.length > QUOTED ? `${text.slice(0, QUOTED)}…` : text;
}

/** Under the deadline that the run gave its tools. */
export async function runSandboxed(
  { view, services: { code }, signal }: Examination,
  body: string,
  scope: JsonObject,
): Promise<Json | undefined> {
  const timeoutMs = Math.max(view.settingsAt(view.last).limits.toolTimeoutMs, SHORTEST_DEADLINE_MS);

  await code.prepare(view.trees.at(view.last), { signal, onPhase: () => {} });
  return code.runCode(body, { scope, signal, timeoutMs });
}
