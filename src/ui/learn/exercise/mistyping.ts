// What pasting or a Chinese keyboard leaves in an attempt, and a parser would only call an "unexpected character".

import type { CodeLanguage } from "../../controls/editor/props";

export type Mistyping =
  { kind: "empty" } | { kind: "fence"; line: number } | { kind: "wideMark"; line: number; mark: string; plain: string };

const FENCE = /^[ \t]*```/m;
const WIDE_MARK = /[！-～“”‘’。【】]/;

/** Comments, strings and patterns, where any character may stand. */
const FREE_TEXT = /\/\/.*|\/\*[^]*?\*\/|(["'/])(?:\\.|(?!\1)[^\\\n])*\1|`(?:\\.|[^\\`])*`/g;

/** Those that Unicode does not count as a wide form of the plain one. */
const PLAIN: Record<string, string> = { "“": '"', "”": '"', "‘": "'", "’": "'", "。": ".", "【": "[", "】": "]" };

/** It only guesses at the syntax, so it may explain a failure but must not decide one. */
export function mistypingIn(text: string, language: CodeLanguage): Mistyping | undefined {
  if (!text.trim()) return { kind: "empty" };
  if (language === "plain" || language === "yaml") return undefined;

  const code = text.replace(FREE_TEXT, (free) => free.replace(/./g, " "));
  const lineOf = ({ input, index }: RegExpExecArray): number => input.slice(0, index).split("\n").length;

  const fence = FENCE.exec(text);
  if (fence) return { kind: "fence", line: lineOf(fence) };

  const wide = WIDE_MARK.exec(code);
  if (!wide) return undefined;

  const [mark] = wide;
  return { kind: "wideMark", line: lineOf(wide), mark, plain: PLAIN[mark] ?? mark.normalize("NFKC") };
}
