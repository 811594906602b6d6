// Reads an input written beside the tool's name: `search[owls]`, `search("owls")`, `search(query="owls")`.

import { isObject } from "../../../core/json";
import type { Problem } from "../../../core/problem";
import type { TextRange } from "../../../core/react";
import { problem } from "../problems";
import { inputFrom, withRepair, type Input } from "./input";
import { looseJsonAt } from "./loose-json";
import { matchAt, trimRange } from "./text";

/** An object, a string or a keyword argument, any of which may hide a bracket. */
const STRUCTURED = /\s*(?:[{"'“]|[A-Za-z_]\w*=(?!=))/y;

/** The range runs from the opening bracket to the next label. */
export function readCall(text: string, range: TextRange): Input | Problem {
  const repair = text[range[0]] === "[" ? "bracket_call" : "call_syntax";

  return withRepair(structuredArgument(text, range[0]) ?? bareArgument(text, range), repair);
}

function structuredArgument(text: string, start: number): Input | Problem | undefined {
  if (!matchAt(STRUCTURED, text, start + 1)) return undefined;

  const json = looseJsonAt(text, start);
  if (json.status === "truncated") return problem("react_truncated_input");
  if (json.status !== "read") return matchAt(/\s*\{/y, text, start + 1) ? problem("react_invalid_input") : undefined;

  const range = trimRange(text, [start + 1, json.end - 1]);
  const [only, ...others] = Array.isArray(json.value) ? json.value : [json.value];
  const keywordsInBrackets = text[start] === "[" && isObject(json.value);
  if (only === undefined || others.length > 0 || keywordsInBrackets) return undefined;

  return { ...inputFrom(only, range), end: json.end };
}

function bareArgument(text: string, [start, limit]: TextRange): Input | Problem {
  const opening = text[start];
  const closing = opening === "[" ? "]" : ")";

  for (let at = start, depth = 0; at < limit; at += 1) {
    if (text[at] === opening) depth += 1;
    if (text[at] === closing) depth -= 1;
    if (depth > 0) continue;

    const range = trimRange(text, [start + 1, at]);
    return { ...inputFrom(text.slice(...range), range), end: at + 1 };
  }

  return problem("react_truncated_input");
}
