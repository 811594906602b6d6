// Markdown code fences.

import type { TextRange } from "../../../core/react";
import { lineEnd, matchAt, skip } from "./text";

export interface Fence {
  content: TextRange;
  /** After the closing marker, or the end of the text if there is none. */
  end: number;
  closed: boolean;
}

const OPENING = /[^\S\n]*(`{3,}|~{3,})(?:[ \t]*[\w+#.-]+(?=[ \t]*\r?\n)|json5?\b)?/y;

export function fenceAt(text: string, start: number): Fence | undefined {
  const [opening, marker] = matchAt(OPENING, text, start) ?? [];
  if (!opening || !marker) return undefined;

  const from = start + opening.length;
  for (let line = from; line < text.length; line = lineEnd(text, line) + 1) {
    const row = text.slice(line, lineEnd(text, line)).trimEnd();
    // Models also close a fence at the end of a line of content, and on the line that opened it.
    const closer = line === from ? row.lastIndexOf(marker) : row.endsWith(marker) ? row.length - marker.length : -1;
    if (closer !== -1) return { content: [from, line + closer], end: line + closer + marker.length, closed: true };
  }

  return { content: [from, text.length], end: text.length, closed: false };
}

/** The offset after a closing marker that comes next, for content that was read by its own grammar. */
export function skipClosingFence(text: string, offset: number): number {
  return skip(/\s*(?:`{3,}|~{3,})/y, text, offset);
}

export function leavesFenceOpen(text: string): boolean {
  return (text.match(/`{3,}|~{3,}/g) ?? []).length % 2 === 1;
}
