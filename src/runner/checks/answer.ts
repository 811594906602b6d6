// Checks on the answer as a whole: that it is a given text, or that it matches a pattern.

import type { Check } from "../../core/checks";
import { fillPattern } from "../../core/patterns";
import { forUnicodeFlag } from "../../core/schema-dialects";
import { fillText } from "../../core/variables";
import {
  failed,
  interrupted,
  listOf,
  PASSED,
  PASSED_EMPTILY,
  quote,
  runSandboxed,
  UNANSWERED,
  type Examination,
  type Result,
} from "./examination";
import { problem } from "./problems";

const MATCHING = 'return new RegExp(source, "u").test(answer);';

export function checkEquals({ report, expect, vars }: Examination): Check[] {
  if (expect.answerEquals === undefined) return [];

  const subject = fillText(expect.answerEquals, vars).trim();
  return [{ kind: "answerEquals", subject, ...equals(report.answer?.trim(), subject) }];
}

function equals(answer: string | undefined, expected: string): Result {
  if (answer === undefined) return UNANSWERED;
  if (answer === expected) return PASSED;

  return failed(problem("expected_equal", { expected: quote(expected), actual: quote(answer) }));
}

export function checkPatterns(examination: Examination): Promise<Check[]> {
  const patterns = listOf(examination.expect.answerMatches).map((pattern) => fillPattern(pattern, examination.vars));

  return Promise.all(
    patterns.map(async (subject) => ({
      kind: "answerMatches",
      subject,
      ...(await matches(examination, subject).catch(interrupted)),
    })),
  );
}

async function matches(examination: Examination, pattern: string): Promise<Result> {
  const answer = examination.report.answer?.trim();
  if (answer === undefined) return UNANSWERED;
  if (!pattern) return PASSED_EMPTILY;

  const isMatch = await runSandboxed(examination, MATCHING, { source: forUnicodeFlag(pattern), answer });
  return isMatch === true ? PASSED : failed(problem("expected_match", { pattern, actual: quote(answer) }));
}
