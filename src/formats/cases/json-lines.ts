// Reads cases from JSON Lines, or from one JSON list of objects.

import type { Case } from "../../core/cases";
import { isObject, parseJson, type Json } from "../../core/json";
import { MAX_DEPTH, nestsBeyond } from "../../core/nesting";
import { ProblemError, type Problem } from "../../core/problem";
import { problem as formatProblem } from "../problems";
import { asSpelt, holdsNumber, speltJson } from "../spelling";
import { checkRows } from "./limits";
import { problem } from "./problems";

/** A list, or an object that is spread over lines. Neither can be the start of JSON Lines. */
const ONE_VALUE = /^\s*(\[|\{ *\n)/;

export function readJsonCases(text: string): Case[] {
  const whole = parseJson(text);
  if (whole.ok) return casesOfDocument(whole.value, text);

  if (ONE_VALUE.test(text)) throw new ProblemError(whyInvalid(text, whole.reason));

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
  const spelt = holdsNumber(value) ? (speltJson(text) as Json[]) : value;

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
  return holdsNumber(parsed.value) ? asSpelt(parsed.value, speltJson(written)) : parsed.value;
}

/** A case has to fit inside an experiment's file, as a call's arguments do. */
function checkDepth(value: Json): void {
  const limit = MAX_DEPTH.arguments;
  if (nestsBeyond(value, limit)) throw new ProblemError(formatProblem("document_too_deep", { limit }));
}

/** The engine's message gives a position for some mistakes, and quotes the text around the others. */
function whyInvalid(text: string, written: string): Problem {
  const reason = written.replace(/\s+/g, " ");
  const [, position] = /position (\d+)/.exec(reason) ?? [];
  const line = text.slice(0, Number(position ?? text.search(/\S/))).split("\n").length;

  return position
    ? problem("cases_json_invalid", { line, reason })
    : formatProblem("transcript_bad_json", { line, reason });
}
