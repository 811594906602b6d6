// Reasoning blocks. Whatever a model drafts inside one, it has not yet said.

import { labelAt } from "../../../react-text/labels";
import { leavesFenceOpen } from "./fence";
import { lineEnd, matchAt, skipSpace } from "./text";

const OPENING = /[^\S\n]*<(think|thinking|reasoning)>/iy;
const ANY_TAG = /<(\/?)(?:think|thinking|reasoning)>/i;

/** Where the block that opens at `start` ends. */
export function reasoningEnd(text: string, start: number): number | "truncated" | undefined {
  const name = matchAt(OPENING, text, start)?.[1];
  if (!name) return undefined;

  const closing = new RegExp(`</${name}>`, "gi");
  closing.lastIndex = start;
  return closing.test(text) ? closing.lastIndex : "truncated";
}

/** Where the reply proper begins. Some servers open the block in the prompt, so that only its closing tag is seen. */
export function leadingReasoningEnd(text: string): number {
  const end = reasoningEnd(text, skipSpace(text, 0)) ?? loneClosingTagEnd(text);

  return typeof end === "number" ? end : 0;
}

function loneClosingTagEnd(text: string): number | undefined {
  const tag = ANY_TAG.exec(text);
  if (!tag?.[1] || leavesFenceOpen(text.slice(0, tag.index))) return undefined;

  const end = tag.index + tag[0].length;
  const before = text.slice(text.lastIndexOf("\n", tag.index) + 1, tag.index);
  if (!before.trim()) return end;

  // In mid-line the tag may only be mentioned, in a sentence or a string.
  const next = skipSpace(text, end);
  const endsLine = next > lineEnd(text, end) && next < text.length;
  const inString = before.replace(/\\[^]/g, "").split('"').length % 2 === 0;

  return endsLine || (!inString && labelAt(text, end)) ? end : undefined;
}
