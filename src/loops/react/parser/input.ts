// Reads an action's input: a JSON object, keyword arguments, a quoted string or bare text, fenced or not.

import { isObject, parseJson, type Json, type JsonObject } from "../../../core/json";
import type { Problem } from "../../../core/problem";
import type { ReactRepair, TextRange } from "../../../core/react";
import { problem } from "../problems";
import { fenceAt, skipClosingFence, type Fence } from "./fence";
import { looseJsonAt } from "./loose-json";
import { quotedAt } from "./quoted";
import { lineEnd, matchAt, skip, skipSpace, trimRange } from "./text";

export interface Input {
  value: JsonObject | string;
  repairs: ReactRepair[];
  range?: TextRange;
  end: number;
}

const NOTHING = /^[([]?(?:|none|null|n\/a|no input(?: needed| required)?|无)[)\]]?\.?$/i;
const OPENS_JSON_ARRAY = /\[\s*["'{[\d]/y;

/** What a server leaves behind when it stops at `Observation:`, or a fence that the prompt opened. */
const LEFTOVER_LINE = /^(?:[*#]*\s?(?:Obs(?:e(?:r(?:v(?:a(?:t(?:i(?:on?)?)?)?)?)?)?)?|观察)?|PAUSE|```)$/;

/** Only bare text stops at `limit`, the next label. JSON and quoted strings end by their own grammar. */
export function readInput(text: string, [from, limit]: TextRange, openEmphasis = ""): Input | Problem {
  const start = skipSpace(text, from);
  if (start >= limit) return missingInput(from);

  const fence = fenceAt(text, start);
  if (fence) return fencedInput(text, fence);

  const brace = skip(/`(?=\{)/y, text, start);
  if (text[brace] === "{") return objectInput(text, brace, brace > start ? "`" : openEmphasis);

  const cutShort = matchAt(OPENS_JSON_ARRAY, text, start) && looseJsonAt(text, start).status === "truncated";
  if (cutShort) return problem("react_truncated_input");

  return (
    quotedInput(text, start) ?? bareInput(text, trimRange(text, withoutLeftovers(text, [start, limit]), openEmphasis))
  );
}

export function missingInput(end: number): Input {
  return { value: {}, repairs: ["missing_input"], end };
}

/** An object is the input itself, even one encoded twice. Anything else is text for the tool's one parameter. */
export function inputFrom(value: Json, range: TextRange): Input {
  const end = range[1];
  if (value === null || value === "") return missingInput(end);
  if (isObject(value)) return { value, repairs: [], range, end };

  const decoded = typeof value === "string" ? parseJson(value) : undefined;
  if (decoded?.ok && isObject(decoded.value)) return { value: decoded.value, repairs: ["loose_json"], range, end };

  return { value: typeof value === "string" ? value : JSON.stringify(value), repairs: ["bare_input"], range, end };
}

export function withRepair(input: Input | Problem, repair: ReactRepair): Input | Problem {
  return "value" in input ? { ...input, repairs: [repair, ...input.repairs] } : input;
}

function fencedInput(text: string, fence: Fence): Input | Problem {
  const range = trimRange(text, fence.content);

  if (text[range[0]] === "{") {
    const input = withRepair(objectInput(text, range[0], ""), "fenced_input");
    return "value" in input ? { ...input, end: skipClosingFence(text, input.end) } : input;
  }

  if (!fence.closed) return problem("react_truncated_input");
  return withRepair({ ...inputFrom(text.slice(...range), range), end: fence.end }, "fenced_input");
}

function objectInput(text: string, start: number, closer: string): Input | Problem {
  const json = looseJsonAt(text, start);
  if (json.status !== "read") return problem(`react_${json.status}_input`);

  const input = inputFrom(json.value, [start, json.end]);
  if (text.startsWith(closer, json.end)) input.end += closer.length;

  return json.strict ? input : withRepair(input, "loose_json");
}

function quotedInput(text: string, start: number): Input | Problem | undefined {
  const quoted = quotedAt(text, start);
  if (quoted === "truncated") return problem("react_truncated_input");

  // In `"red fox" habitat` the quotes belong to the text.
  const standsAlone = quoted && /^[.*]*$/.test(text.slice(quoted.end, lineEnd(text, quoted.end)).trim());
  return standsAlone ? inputFrom(quoted.value, [start, quoted.end]) : undefined;
}

function bareInput(text: string, range: TextRange): Input | Problem {
  const bare = text.slice(...range);
  if (NOTHING.test(bare)) return missingInput(range[1]);

  // `city="Oslo"` is an argument, while `x = 2` is more likely an equation or code.
  if (/^\w+=["']/.test(bare)) {
    const json = looseJsonAt(`(${bare})`, 0);
    if (json.status === "truncated") return problem("react_truncated_input");
    if (json.status === "read" && !bare.includes("\n")) return withRepair(inputFrom(json.value, range), "loose_json");
  }

  return inputFrom(bare, range);
}

function withoutLeftovers(text: string, [start, limit]: TextRange): TextRange {
  const lines = text.slice(start, limit).split("\n");
  const mayCloseFence = lines.filter((line) => line.includes("```")).length > 1;
  const isLeftover = (line: string): boolean => LEFTOVER_LINE.test(line) && !(mayCloseFence && line === "```");

  const last = lines.findLastIndex((line, index) => index === 0 || !isLeftover(line.trim()));
  return [start, start + lines.slice(0, last + 1).join("\n").length];
}
