// Lays an answer that is JSON out over lines. It moves only white space, so that numbers and repeated keys stay as the
// model wrote them.

import { JSON_STRING, parseJson } from "../core/json";

const TOKEN = new RegExp(`${JSON_STRING.source}|\\{\\s*\\}|\\[\\s*\\]|[{}[\\],:]|[^\\s{}[\\],:"]+`, "g");
const INDENT = "  ";
const DEEPEST_INDENT = 20;

/** Nothing, unless the whole text is an object or a list. */
export function laidOutJson(text: string): string | undefined {
  if (!/^\s*[{[]/.test(text) || !parseJson(text).ok) return undefined;

  let depth = 0;
  const newLine = (): string => `\n${INDENT.repeat(Math.min(depth, DEEPEST_INDENT))}`;

  function laidOut(token: string): string {
    if (token === "{" || token === "[") {
      depth += 1;
      return token + newLine();
    }
    if (token === "}" || token === "]") {
      depth -= 1;
      return newLine() + token;
    }
    if (token === ",") return token + newLine();
    if (token === ":") return ": ";

    return token.startsWith('"') ? readable(token) : token.replace(/\s/g, "");
  }

  return (text.match(TOKEN) ?? []).map(laidOut).join("");
}

/** Chinese is never shown as escapes. */
function readable(literal: string): string {
  return JSON.stringify(JSON.parse(literal));
}
