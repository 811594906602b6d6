// How checks read variables: what a blank one does to a check, and what one stands for where a value is expected.

import { blankChecks } from "../../core/blank-checks";
import type { Check } from "../../core/checks";
import { withInexactNumbersQuoted } from "../../core/exact-numbers";
import { asObject, asWritten, isObject, parseJson, type Json } from "../../core/json";
import { fillAll, soleVariableIn, type Vars } from "../../core/variables";
import { unjudged, type Examination } from "./examination";
import { problem } from "./problems";

export function checkBlanks({ expect, vars }: Examination): Check[] {
  return blankChecks(expect, vars).map(({ kind, text, name }) => ({
    kind,
    subject: text,
    ...unjudged(problem("check_is_blank", { name })),
  }));
}

/** Fills an expected value. A variable that stands alone takes the type of what it is compared with, if it spells that. */
export function filledLike(actual: Json | undefined, expected: Json, vars: Vars | undefined): Json {
  if (Array.isArray(expected))
    return expected.map((each, at) => filledLike(Array.isArray(actual) ? actual[at] : undefined, each, vars));

  if (isObject(expected)) {
    const fields = asObject(actual);
    return Object.fromEntries(
      Object.entries(expected).map(([key, each]) => [key, filledLike(fields[key], each, vars)]),
    );
  }

  const value = soleVariableIn(expected, vars);
  if (typeof value === "object") return value;

  return value !== undefined && spells(asWritten(value), actual) ? actual : fillAll(expected, vars);
}

/** A table's cells are all text, so "2" there may mean the number. "007" is no number in JSON, and stays text. */
function spells(text: string, actual: Json | undefined): actual is number | boolean {
  const isPlain = typeof actual === "number" || typeof actual === "boolean";
  return isPlain && parseJson(text).ok && JSON.parse(withInexactNumbersQuoted(text)) === actual;
}
