// A run's checks as lines of text: what each expects, how it went, and why.

import type { Check } from "../core/checks";
import { verdictOf } from "../core/verdict";
import { brief } from "./progress";
import { indent } from "./terminal";

const MARKS = { passed: "✓", failed: "✕", unjudged: "?" };

export function checkLines(checks: readonly Check[]): string[] {
  return checks.flatMap(({ kind, subject, outcome, problem, reason }) => {
    const why = (problem?.message ?? reason)?.trim();
    return [brief(`${MARKS[outcome]} ${kind} ${subject}`), ...(why ? [indent(why)] : [])];
  });
}

export function checksSummary(checks: readonly Check[]): string {
  const { outcome, passed, total } = verdictOf(checks);
  const heading = `Checks: ${passed} of ${total} passed${outcome === "unjudged" ? ", and the run is unjudged" : ""}.`;

  return [heading, ...checkLines(checks).map(indent)].join("\n");
}
