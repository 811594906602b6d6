// One pass over a reply that finds its labels and JSON actions, stepping over examples, data and reasoning.

import { labelAt, type Label } from "../../../react-text/labels";
import { fenceAt, skipClosingFence } from "./fence";
import { looseJsonAt, type LooseJson } from "./loose-json";
import { reasoningEnd } from "./reasoning";
import { lineEnd, matchAt, skip, skipSpace } from "./text";

/** A JSON object that may name an action. */
export interface JsonMark {
  kind: "json";
  start: number;
  end: number;
  /** Where the object itself begins, inside any fence or tag. */
  brace: number;
  json: LooseJson;
}

export type Mark = Label | JsonMark | { kind: "reasoning"; start: number; end: number; closed: boolean };

export function findMarks(text: string, from: number): Mark[] {
  const marks: Mark[] = [];
  // Text that failed to read as JSON is not tried again from each later brace, which keeps the pass linear.
  let triedUpTo = 0;

  for (let at = from; at < text.length;) {
    const reasoning = reasoningEnd(text, at);
    if (reasoning) {
      const closed = reasoning !== "truncated";
      const end = closed ? reasoning : text.length;
      marks.push({ kind: "reasoning", start: at, end, closed });
      at = end;
      continue;
    }

    const label = labelAt(text, at);
    if (label) marks.push(label);

    const content = skip(/[^\S\n]*/y, text, label?.end ?? at);
    const object = content >= triedUpTo && label?.kind !== "thought" ? jsonMarkAt(text, content) : undefined;
    if (object) marks.push(object);
    triedUpTo = object?.end ?? triedUpTo;

    const stepTo = object?.json.status === "read" ? object.end : (fenceAt(text, content)?.end ?? content);
    at = lineEnd(text, stepTo) + 1;
  }

  return marks;
}

function jsonMarkAt(text: string, start: number): JsonMark | undefined {
  const wrapper = matchAt(/(?:(`{3,}|~{3,})(?:json5?)?|<tool_call>)\s*/iy, text, start);
  const brace = start + (wrapper?.[0].length ?? 0);
  if (text[brace] !== "{") return undefined;

  const json = looseJsonAt(text, brace);
  const end = wrapper?.[1] ? skipClosingFence(text, json.end) : skip(/\s*<\/tool_call>/y, text, json.end);

  // A fence that holds more than the object is an ordinary example.
  const holdsMore = wrapper?.[1] && end === json.end && skipSpace(text, end) < text.length;
  return { kind: "json", start, end, brace, json: holdsMore ? { status: "invalid", end } : json };
}

export function isLabel(mark: Mark): mark is Label {
  return mark.kind !== "json" && mark.kind !== "reasoning";
}
