// Reads JSON as models write it, by respelling each token as strict JSON and leaving the grammar to `JSON.parse`.
// Unlike a general repair library it never invents a value, a closing quote or a closing bracket.

import { parseJson, type Json } from "../../../core/json";
import { quotedAt } from "./quoted";
import { matchAt, skipSpace } from "./text";

export type LooseJson =
  { status: "read"; value: Json; strict: boolean; end: number } | { status: "truncated" | "invalid"; end: number };

interface Token {
  json: string;
  end: number;
}

const DEEPEST_NESTING = 200;

const COMMENT = /(?:\/\/|#)[^\n]*|\/\*[^]*?(?:\*\/|$)/y;
const WORD = /[^{}[\](),:=，：#\n]+?(?=[{}[\](),:=，：#\n]|\s\/[/*]|$)/y;
const LITERAL = /^(?:true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)$/;
const PUNCTUATION: Record<string, string> = { "(": "[", ")": "]", "=": ":", "，": ",", "：": ":" };
const CONSTANTS = new Map(Object.entries({ True: "true", False: "false", None: "null", undefined: "null" }));

/** Reads the object, array or argument list whose opening bracket is at `start`. */
export function looseJsonAt(text: string, start: number): LooseJson {
  const tokens: string[] = [];
  let depth = 0;
  let end = start;

  do {
    const token = nextToken(text, end);
    if (!token) return { status: "truncated", end: text.length };

    append(tokens, token.json, text.slice(end, skipSpace(text, end)).includes("\n"));
    end = token.end;

    if (token.json === "{" || token.json === "[") depth += 1;
    if (token.json === "}" || token.json === "]") depth -= 1;
    if (depth > DEEPEST_NESTING) return { status: "invalid", end };
  } while (depth > 0);

  const strict = parseJson(text.slice(start, end));
  const parsed = strict.ok ? strict : parseJson(withOuterBraces(tokens).join(" "));

  return parsed.ok ? { status: "read", value: parsed.value, strict: strict.ok, end } : { status: "invalid", end };
}

function nextToken(text: string, offset: number): Token | undefined {
  const start = skipSpace(text, offset);
  const character = text[start];
  if (character === undefined) return undefined;

  const quoted = quotedAt(text, start);
  if (quoted) return quoted === "truncated" ? undefined : { json: JSON.stringify(quoted.value), end: quoted.end };

  const comment = matchAt(COMMENT, text, start)?.[0];
  if (comment) return { json: "", end: start + comment.length };

  const word = matchAt(WORD, text, start)?.[0];
  if (word) return { json: respell(word.trimEnd()), end: start + word.trimEnd().length };

  return { json: PUNCTUATION[character] ?? character, end: start + 1 };
}

/** A word that is no constant is an unquoted key or string. `...` and `<path>` stand for nothing, and stay invalid. */
function respell(word: string): string {
  const constant = CONSTANTS.get(word) ?? word;

  return LITERAL.test(constant) || !/^[\p{L}\d_$]/u.test(word) ? constant : JSON.stringify(word);
}

/** Drops a comma before a closing bracket, and adds one that is missing at the end of a line. */
function append(tokens: string[], token: string, startsLine: boolean): void {
  const previous = tokens.at(-1) ?? "[";

  if (previous === "," && (token === "}" || token === "]")) tokens.pop();
  if (startsLine && token.startsWith('"') && !/^[{[,:]$/.test(previous)) tokens.push(",");
  if (token) tokens.push(token);
}

/** Keyword arguments are an object, and `{{…}}` is a prompt template's escaping copied into the reply. */
function withOuterBraces(tokens: string[]): string[] {
  const inner = tokens.slice(1, -1);

  if (tokens[0] === "[" && tokens[2] === ":") return ["{", ...inner, "}"];
  return tokens[0] === "{" && tokens[1] === "{" ? inner : tokens;
}
