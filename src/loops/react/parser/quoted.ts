// String literals in the dialects that models mix: JSON, Python, JavaScript and typographic quotes.

import { matchAt } from "./text";

export interface Quoted {
  value: string;
  end: number;
}

const OPENING = /"""|'''|["'`“‘]/y;
const CLOSERS: Record<string, string> = { "“": "”", "‘": "’" };
const AFTER_A_STRING = /[ \t]*(?:[,:，：}\])*`\r\n]|$)/y;

const ESCAPE = /\\(u[\da-fA-F]{4}|[^])/g;
const ESCAPED: Record<string, string> = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t" };
const WINDOWS_PATH = /^[A-Za-z]:\\/;
const UNKNOWN_ESCAPE = /\\[^"\\/bfnrtu]/;

export function quotedAt(text: string, start: number): Quoted | "truncated" | undefined {
  const opening = matchAt(OPENING, text, start)?.[0];
  if (!opening) return undefined;

  const closer = CLOSERS[opening] ?? opening;
  const couldBeApostrophe = closer === "'" || closer === "’";
  const from = start + opening.length;

  for (let at = from; at < text.length; at += text[at] === "\\" ? 2 : 1) {
    if (!text.startsWith(closer, at)) continue;

    const end = at + closer.length;
    if (!couldBeApostrophe || matchAt(AFTER_A_STRING, text, end)) return { value: unescape(text.slice(from, at)), end };
  }

  return "truncated";
}

/** An unknown escape keeps its backslash: `\d` in a pattern means what it says. */
function unescape(literal: string): string {
  // In `C:\Users\tom` nothing was escaped, so `\t` is no tab.
  if (WINDOWS_PATH.test(literal) && UNKNOWN_ESCAPE.test(literal) && !literal.includes("\\\\")) return literal;

  return literal.replace(ESCAPE, (whole, code: string) => {
    if (code.length > 1) return String.fromCharCode(parseInt(code.slice(1), 16));
    return ESCAPED[code] ?? ("\"'`\\/".includes(code) ? code : whole);
  });
}
