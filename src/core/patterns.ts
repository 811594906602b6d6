// The regular expressions that a scenario writes. They are compiled anywhere, but run only in the sandbox.

import { escapePattern } from "./escape-pattern";
import { forUnicodeFlag } from "./schema-dialects";
import { fillText, type Vars } from "./variables";

/** A variable's value stands for itself, in a character class too. */
export function fillPattern(pattern: string, vars: Vars | undefined): string {
  return fillText(pattern, vars, (value) => escapePattern(value).replaceAll("-", "\\-"));
}

/** Why it is no regular expression, if it is none. */
export function patternFlaw(pattern: string): string | undefined {
  try {
    return void new RegExp(forUnicodeFlag(pattern), "u");
  } catch (error) {
    // The engine quotes the pattern as it was respelt, which is not what its author would look for.
    return (error as SyntaxError).message.replace(/: \/[^]*\/u:/, ":");
  }
}
