// Reads cases from JSON Lines, or from one JSON list of objects.

import type { Case } from "../../core/cases";
import { isObject, parseJson, type Json } from "../../core/json";
import { MAX_DEPTH, nestsBeyond } from "../../core/nesting";
import { ProblemError } from "../../core/problem";
import { problem as formatProblem } from "../problems";
import { asSpelt, speltJson } from "../spelling";
import { checkRows } from "./limits";
import { problem } from "./problems";

export function readJsonCases(text: string): Case[] {
  const whole = parseJson(text);
  if (whole.ok) return casesOfDocument(whole.value, text);

  // An opening bracket that stands alone on its line begins one long value, and not a line of JSON Lines.
  if (/^\s*(\[|\{ *\n)/.test(text) && !parseJson(text.trimStart().split("\n", 1).join("")).ok) {
    throw new ProblemError(
      problem("cases_json_invalid", { line: lineOfError(whole.reason, text), reason: whole.reason }),
    );
  }

  const cases: Case[] = [];
  for (const [index, written] of text.split("\n").entries()) {
    if (written.trim()) cases.push(caseOfLine(written, index + 1));
    checkRows(cases.length);
  }

  return cases;
}

function casesOfDocument(value: Json, text: string): Case[] {
  if (!Array.isArray(value)) return [loneCase(text)];

  checkRows(value.length);
  checkDepth(value);
  const spelt = speltJson(text) as Json[];

  return value.map((row, index) => {
    if (!isObject(row)) throw new ProblemError(problem("cases_json_item", { item: index + 1 }));
    return asSpelt(row, spelt[index]);
  });
}

/** A file that is one object may be one case, but one with a list of objects is far likelier to wrap them. */
function loneCase(text: string): Case {
  const row = caseOfLine(text, 1);
  const [name] = Object.entries(row).find(([, each]) => Array.isArray(each) && each.some(isObject)) ?? [];

  const isWrapper = Object.keys(row).length === 1 || text.trim().includes("\n");
  if (name !== undefined && isWrapper) throw new ProblemError(problem("cases_json_wrapped", { name }));
  return row;
}

function caseOfLine(written: string, line: number): Case {
  const parsed = parseJson(written);
  if (!parsed.ok) throw new ProblemError(problem("cases_json_invalid", { line, reason: parsed.reason }));
  if (!isObject(parsed.value)) throw new ProblemError(problem("cases_json_not_object", { line }));

  checkDepth(parsed.value);
  return asSpelt(parsed.value, speltJson(written));
}

/** A case has to fit inside an experiment's file, as a call's arguments do. */
function checkDepth(value: Json): void {
  const limit = MAX_DEPTH.arguments;
  if (nestsBeyond(value, limit)) throw new ProblemError(formatProblem("document_too_deep", { limit }));
}

/** Not every engine's message has a position. The line is then the one on which the value starts. */
function lineOfError(reason: string, text: string): number {
  const position = Number(/position (\d+)/.exec(reason)?.[1] ?? text.search(/\S/));
  return text.slice(0, position).split("\n").length;
}
