// Reads a cell of one of promptfoo's `__expected` columns, such as "contains: Lima" or "not-is-json".

import { closest, distance } from "fastest-levenshtein";
import { asWritten, type Json } from "../../core/json";
import { ProblemError, type Problem } from "../../core/problem";
import { VARIABLE } from "../../core/variables";
import { problem } from "./problems";

const KINDS = [
  "equals",
  "contains",
  "icontains",
  "contains-any",
  "contains-all",
  "icontains-any",
  "icontains-all",
  "starts-with",
  "regex",
  "is-json",
  "contains-json",
  "javascript",
  "llm-rubric",
] as const;

export type Kind = (typeof KINDS)[number];

export interface Assertion {
  kind: Kind;
  isNegated: boolean;
  /** One value, or a list's items. They still have their `{{variables}}`. */
  values: string[];
}

/** Where a cell is, for a message. */
export type Place = {
  row: number;
  column: string;
};

const KIND_BY_NAME = new Map<string, Kind>([
  ...KINDS.map((kind) => [kind, kind] as const),
  ["fn", "javascript"],
  ["eval", "javascript"],
  ["grade", "llm-rubric"],
]);

/** promptfoo's other kinds. It takes each for a check even with no colon, so none of them is a text to be equalled. */
const OTHER_KINDS = new RegExp(
  `^(${[
    "(is|contains)-(html|sql|xml|refusal|valid-.+)|(answer|context|conversation)-(relevance|faithfulness|recall)",
    "(model-graded|perplexity|rouge|trace)-.+|finish-reason|g-eval|skill-used|tool-call-f1|word-count",
    "bleu|classifier|cost|factuality|gleu|guardrails|latency|levenshtein|meteor|moderation|perplexity|pi",
    "python|ruby|similar|webhook",
  ].join("|")})$`,
);

const FORM = /^(not-)?([a-z][a-z\d_-]*)(\([\d.]+\))?(?:( *):(.*))?$/is;
const LOADED = /^(file:\/\/|package:)/;
const LIST_ITEM = /[\s,]*(?:"((?:\\.|""|[^"\\])*)"\s*(?=,|$)|([^\s,"][^,]*)|$)/gsy;

export function isExpectation(column: string): boolean {
  return /^__expected/i.test(column);
}

/** Nothing, for an empty cell. */
export function readAssertion(cell: Json, place: Place): Assertion | undefined {
  if (typeof cell === "object" && cell !== null) refuse(problem("cases_check_not_text", place));

  const text = asWritten(cell).trim();
  if (!text) return undefined;
  if (LOADED.test(text)) refuse(problem("cases_check_file", place));

  const [, not = "", name = "", threshold = "", space = "", value] = FORM.exec(text) ?? [];
  const kind = KIND_BY_NAME.get(name);
  // These three are checks only before a colon.
  const isWord = kind !== name && value === undefined;

  if (kind && !isWord && !threshold && !space && not === not.toLowerCase())
    return { kind, isNegated: not !== "", values: valuesOf(kind, value?.trim() ?? "", place) };

  if (name) refuseIfMeantAsCheck({ not, name, written: not + name + threshold + space, value }, place);
  return { kind: "equals", isNegated: false, values: [text] };
}

/** promptfoo takes a misspelt kind for a text to be equalled, and every answer then fails for no reason that shows. */
function refuseIfMeantAsCheck(
  { not, name, written, value }: { not: string; name: string; written: string; value?: string },
  place: Place,
): void {
  const lower = name.toLowerCase();
  const hasValue = value !== undefined && !value.startsWith("//");
  const guess = closest(lower, KINDS);
  const isNear = distance(guess, lower) <= (guess.length > 6 ? 2 : 1);

  if (isNear && !written.includes("(") && (hasValue || /[-_]/.test(name)) && !OTHER_KINDS.test(name))
    refuse(problem("cases_check_misspelt", { ...place, kind: written, guess: not.toLowerCase() + guess }));
  if (OTHER_KINDS.test(name) || (hasValue && (name === lower || name.includes("-") || KIND_BY_NAME.has(lower))))
    refuse(problem("cases_check_unread", { ...place, kind: written, kinds: KINDS.join(", ") }));
}

function valuesOf(kind: Kind, value: string, place: Place): string[] {
  if (LOADED.test(value)) refuse(problem("cases_check_file", place));
  if (kind.endsWith("-json")) return value ? refuse(problem("cases_check_schema", { ...place, kind })) : [];
  if (kind === "javascript") checkCode(value, place);

  const values = (/-(any|all)$/.test(kind) ? itemsOf(value, place) : [value]).filter(Boolean);
  return values.length > 0 ? values : refuse(problem("cases_check_empty", { ...place, kind }));
}

/** Code is never filled, and the rest of promptfoo's `context` would be undefined, which could let an answer pass. */
function checkCode(code: string, place: Place): void {
  const [text] = code.match(VARIABLE) ?? /\bcontext\.(?!vars\b)\w+/.exec(code) ?? [];
  if (text) refuse(problem("cases_check_code", { ...place, text }));
}

/** Commas part the items, but for those inside quotes. */
function itemsOf(list: string, place: Place): string[] {
  const found = [...list.matchAll(LIST_ITEM)];
  if (found.map(([whole]) => whole).join("") !== list) refuse(problem("cases_check_list", place));

  return found.map(([, quoted, plain = ""]) => quoted?.replace(/\\(["\\])|"(")/g, "$1$2") ?? plain.trim());
}

function refuse(cause: Problem): never {
  throw new ProblemError(cause);
}
