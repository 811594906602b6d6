// Cuts an indented list or map into entries, each with the comments above it, and puts them together in a new order.

import type { Span } from "./comments";
import type { Entry } from "./entries";
import type { Pairing } from "./pairing";

export interface Block extends Span {
  indent: number;
  /** Its first entry has no line to itself, as after a dash. */
  isCompact: boolean;
  /** Each takes whole lines, with any comments below it that are indented further. */
  entries: (Entry & Above)[];
}

/** The lines above an entry, from the top. */
interface Above {
  gap: string;
  /** Comments that a blank line sets apart. They outlive the entry. */
  heading: string;
  comments: string;
}

const NOTHING_ABOVE: Above = { gap: "", heading: "", comments: "" };

/** `limit` is where the entry that holds it ends. What is above the root's first entry belongs to the file. */
export function cutBlock(text: string, entries: Entry[], indent: number, limit: number, isRoot: boolean): Block {
  const first = entries[0]?.start ?? 0;
  const isCompact = isRoot || text.slice(lineStart(text, first), first).trim() !== "";
  const start = isCompact ? first : topOfComments(text, { start: 0, end: lineStart(text, first) }, Infinity);

  let end = start;
  const cut = entries.map((entry, index) => {
    const above = text.slice(end, lineStart(text, entry.start));
    const next = entries[index + 1];
    end = topOfComments(text, { start: entry.end, end: next ? lineStart(text, next.start) : limit }, indent);

    return { ...entry, end, ...divide(above) };
  });

  return { start, end, indent, isCompact, entries: cut };
}

/** Each `text` runs from an entry's dash or key to the end of its last line. */
export function joinBlock(block: Block, written: (Pairing & { text: string })[]): string {
  const { entries, indent, isCompact } = block;
  const margin = " ".repeat(indent);
  const { aboves, orphaned } = handDown(entries, new Set(written.map(({ from }) => from)));
  let result = "";

  for (const [index, { from = -1, key, text }] of written.entries()) {
    const own = aboves.get(from) ?? NOTHING_ABOVE;
    const usualGap = key === undefined ? entries[1]?.gap : "";
    const gap = index === 0 ? entries[0]?.gap : from > 0 ? own.gap : usualGap;
    const comments = own.heading + own.comments;

    // A block scalar above would take in a comment that is indented as far, and, if it keeps them, blank lines.
    result += written[index - 1]?.text.endsWith("\n\n") ? "" : (gap ?? "");
    result += index > 0 ? comments.replace(new RegExp(`^${margin} +`, "gm"), margin) : comments;
    result += margin + text;
  }

  return (isCompact ? result.trimStart() : result) + orphaned;
}

/** A removed entry leaves its gap and its heading to the next that is kept. `orphaned` headings have none. */
function handDown(entries: Above[], kept: Set<number | undefined>): { aboves: Map<number, Above>; orphaned: string } {
  const aboves = new Map<number, Above>();
  let left = NOTHING_ABOVE;

  for (const [index, { gap, heading, comments }] of entries.entries()) {
    const above = { gap: gap || left.gap, heading: left.heading + heading, comments };
    if (kept.has(index)) aboves.set(index, above);

    left = kept.has(index) ? NOTHING_ABOVE : above;
  }

  return { aboves, orphaned: left.heading.replace(/\n\s*$/, "\n") };
}

function divide(above: string): Above {
  const [, gap = "", heading = "", comments = ""] = /^(\s*\n)?([^]*\n[ \t]*\n)?([^]*)$/.exec(above) ?? [];
  return { gap, heading, comments };
}

function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
}

/** Goes up from the span's end, over blank lines and over comments that are indented no further than `indent`. */
function topOfComments(text: string, { start, end }: Span, indent: number): number {
  let top = end;

  while (top > start) {
    const above = lineStart(text, top - 1);
    const line = text.slice(above, top);
    const column = line.search(/[^ \t\n]/);
    if (above < start || (column >= 0 && (line[column] !== "#" || column > indent))) break;

    top = above;
  }

  return top;
}
