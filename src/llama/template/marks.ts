// Finds the tools, calls, results and special tokens in a rendered text. Every template lays them out in its own way,
// so they are found by comparing and searching, and the text itself is never changed.

import { asObject, asObjects, asText, asWritten, type JsonObject } from "../../core/json";
import { escapePattern } from "../../core/escape-pattern";

export type Part = "tools" | "call" | "result";

export interface Piece {
  text: string;
  part?: Part;
  isToken: boolean;
}

export interface MarkedText {
  /** Joined, they are the whole text. */
  pieces: Piece[];
  /** What the request has and the text does not. */
  missing: Part[];
}

type Place = [start: number, end: number];

interface Span {
  part: Part;
  start: number;
  end: number;
}

interface Clues {
  messages: JsonObject[];
  specialTokens: string[];
  /** The same request rendered with no tools, if it has any. */
  withoutTools?: string;
}

/** How many characters of its own markup a template may put before an argument's name or value. */
const MOST_BETWEEN_ARGUMENTS = 40;

export function markText(text: string, { messages, specialTokens, withoutTools }: Clues): MarkedText {
  const tokens = patternOf(specialTokens.filter((token) => text.includes(token)));
  const tools = withoutTools === undefined || withoutTools === text ? [] : [toolsIn(text, withoutTools)];
  const { spans, missing } = exchangesIn(blanked(text, tools), messages, tokens);

  const pieces: Piece[] = [];
  let position = 0;
  for (const { part, start, end } of [...tools, ...spans].sort((a, b) => a.start - b.start)) {
    pieces.push(...piecesOf(text.slice(position, start), tokens));
    pieces.push(...piecesOf(text.slice(Math.max(position, start), end), tokens, part));
    position = Math.max(position, end);
  }

  return {
    pieces: [...pieces, ...piecesOf(text.slice(position), tokens)],
    missing: [...new Set([...(withoutTools === text ? ["tools" as const] : []), ...missing])],
  };
}

/** The whole lines that offering the tools has changed. */
function toolsIn(text: string, without: string): Span {
  let start = 0;
  while (start < without.length && text[start] === without[start]) start += 1;
  start = text.slice(0, start).lastIndexOf("\n") + 1;

  let shared = 0;
  const most = Math.min(text.length, without.length) - start;
  while (shared < most && text.at(-1 - shared) === without.at(-1 - shared)) shared += 1;

  const lineEnd = text.indexOf("\n", text.length - shared - 1);
  return { part: "tools", start, end: lineEnd < 0 ? text.length - shared : lineEnd };
}

/** The list of tools names each of them, and must not be taken for a call. */
function blanked(text: string, [span]: Span[]): string {
  return span ? text.slice(0, span.start) + "\0".repeat(span.end - span.start) + text.slice(span.end) : text;
}

/** Follows the messages through the text in order. */
function exchangesIn(text: string, messages: JsonObject[], tokens: RegExp): { spans: Span[]; missing: Part[] } {
  const spans: Span[] = [];
  const missing: Part[] = [];
  let position = 0;

  function take(part: Part | undefined, found: Place | undefined, widen = (place: Place): Place => place): void {
    if (!found) return void (part && missing.push(part));

    const [widest, end] = widen(found);
    const start = Math.max(widest, position);
    const last = spans.at(-1);
    if (last) last.end = Math.min(last.end, start);

    if (part) spans.push({ part, start, end });
    position = found[1];
  }

  for (const { role, content, tool_calls: calls } of messages) {
    const said = asText(content).trim();
    if (said) take(role === "tool" ? "result" : undefined, findText(text, said, position));

    for (const call of asObjects(calls))
      take("call", findCall(text, asObject(call.function), position), (place) => widened(text, place, tokens));
  }

  return { spans, missing };
}

/** Some templates write a result as a JSON string. */
function findText(text: string, wanted: string, from: number): Place | undefined {
  const places = [wanted, JSON.stringify(wanted).slice(1, -1)].flatMap((form): Place[] => {
    const start = text.indexOf(form, from);
    return start < 0 ? [] : [[start, start + form.length]];
  });

  return places.sort(([a], [b]) => a - b)[0];
}

/** From the tool's name to the last of its arguments that follows closely. */
function findCall(text: string, { name, arguments: args }: JsonObject, from: number): Place | undefined {
  const named = findText(text, asText(name), from);
  if (!named) return undefined;

  let [, end] = named;
  for (const word of Object.entries(asObject(args)).flat().map(asWritten)) {
    const found = findText(text, word, end);
    if (found && found[0] - end <= MOST_BETWEEN_ARGUMENTS) end = found[1];
  }

  return [named[0], end];
}

/** Takes in the rest of a call's first and last lines, as far as a special token. */
function widened(text: string, [start, end]: Place, tokens: RegExp): Place {
  const lineEnd = text.indexOf("\n", end);
  const before =
    text
      .slice(text.lastIndexOf("\n", start) + 1, start)
      .split(tokens)
      .at(-1) ?? "";
  const [after = ""] = text.slice(end, lineEnd < 0 ? undefined : lineEnd).split(tokens, 1);

  return [start - before.length, end + after.length];
}

/** It captures, so that splitting by it keeps the tokens. With none, it matches nothing. */
function patternOf(tokens: string[]): RegExp {
  const longestFirst = tokens.toSorted((a, b) => b.length - a.length);
  return new RegExp(`(${longestFirst.map(escapePattern).join("|") || "(?!)"})`);
}

function piecesOf(text: string, tokens: RegExp, part?: Part): Piece[] {
  return text
    .split(tokens)
    .map((each, index) => ({ text: each, part, isToken: index % 2 === 1 }))
    .filter((piece) => piece.text);
}
