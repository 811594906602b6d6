// Checks on an answer that is JSON: that it holds some values, or fits a schema. The answer has to be JSON and nothing
// else, as the program that reads it would demand, so a code fence or a sentence around it fails.

import type { Check } from "../../core/checks";
import { withInexactNumbersQuoted } from "../../core/exact-numbers";
import { isObject, parseJson, type Json, type JsonObject } from "../../core/json";
import { MAX_DEPTH, nestsBeyond } from "../../core/nesting";
import type { Problem } from "../../core/problem";
import { fillAll, type Vars } from "../../core/variables";
import { mismatchOf } from "../../engine/schema-check";
import {
  failed,
  interrupted,
  PASSED,
  quote,
  runSandboxed,
  UNANSWERED,
  type Examination,
  type Result,
} from "./examination";
import { problem } from "./problems";
import { filledLike } from "./variables";

interface Difference {
  path: string;
  expected: Json;
  actual: Json | undefined;
}

export function checkJson({ report: { answer }, expect: { answerJson }, vars }: Examination): Check[] {
  if (answerJson === undefined) return [];

  const result = answer === null ? UNANSWERED : holds(answer, answerJson, vars);
  return [{ kind: "answerJson", subject: JSON.stringify(fillAll(answerJson, vars)), ...result }];
}

export async function checkOutput(examination: Examination): Promise<Check[]> {
  const { output } = examination.view.scenarioAt(examination.view.last);
  if (!output) return [];

  return [{ kind: "output", subject: "", ...(await fits(examination, output.schema).catch(interrupted)) }];
}

async function fits(examination: Examination, schema: JsonObject): Promise<Result> {
  const { answer } = examination.report;
  if (answer === null) return UNANSWERED;

  const flaw = flawOf(answer);
  if (flaw) return failed(flaw);

  const value = JSON.parse(answer.trim()) as Json;
  const reasons = await mismatchOf(value, schema, (body, scope) => runSandboxed(examination, body, scope));
  return reasons ? failed(problem("expected_schema", { reasons: quote(reasons) })) : PASSED;
}

function holds(answer: string, expected: Json, vars: Vars | undefined): Result {
  const flaw = flawOf(answer);
  if (flaw) return failed(flaw);

  // Two long ids that differ in their last digit would otherwise be read as one number.
  const actual = JSON.parse(withInexactNumbersQuoted(answer.trim())) as Json;
  const [difference] = differences({ path: "", expected: filledLike(actual, expected, vars), actual });
  return difference ? failed(explain(difference)) : PASSED;
}

function flawOf(answer: string): Problem | undefined {
  const text = answer.trim();
  const parsed = parseJson(text);
  if (!parsed.ok)
    return problem(text.startsWith("```") ? "expected_bare_json" : "expected_json", { actual: quote(text) });

  const limit = MAX_DEPTH.arguments;
  return nestsBeyond(parsed.value, limit) ? problem("expected_shallower_json", { limit }) : undefined;
}

/** An object may have more fields than are expected. A list has the same items, in the same order. */
function differences(place: Difference): Difference[] {
  const { path, expected, actual } = place;

  if (isObject(expected) && isObject(actual)) {
    return Object.entries(expected).flatMap(([key, each]) => {
      const field = Object.hasOwn(actual, key) ? actual[key] : undefined;
      return differences({ path: path ? `${path}.${key}` : key, expected: each, actual: field });
    });
  }

  if (Array.isArray(expected) && Array.isArray(actual) && expected.length === actual.length) {
    return expected.flatMap((each, at) => differences({ path: `${path}[${at}]`, expected: each, actual: actual[at] }));
  }

  return expected === actual ? [] : [place];
}

function explain({ path, ...sides }: Difference): Problem {
  const expected = quote(JSON.stringify(sides.expected));
  if (sides.actual === undefined) return problem("expected_field_present", { path, expected });

  const actual = quote(JSON.stringify(sides.actual));
  return path
    ? problem("expected_field", { path, expected, actual })
    : problem("expected_json_value", { expected, actual });
}
