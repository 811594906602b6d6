// Moving about in a reply by offsets, so that every range points into the text as the model wrote it.

import type { TextRange } from "../../../core/react";

/** Matches a sticky pattern at exactly this offset. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** The offset after a sticky pattern, or the same offset if it does not match there. */
export function skip(pattern: RegExp, text: string, offset: number): number {
  return offset + (matchAt(pattern, text, offset)?.[0].length ?? 0);
}

export function skipSpace(text: string, offset: number): number {
  return skip(/\s*/y, text, offset);
}

export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  return end === -1 ? text.length : end;
}

/** The range without the space around it, and without `suffix` if it ends with that. */
export function trimRange(text: string, [start, end]: TextRange, suffix = ""): TextRange {
  const part = text.slice(start, end).trimEnd();
  const kept = part.endsWith(suffix) ? part.slice(0, part.length - suffix.length).trimEnd() : part;

  return [start + kept.length - kept.trimStart().length, start + kept.length];
}
