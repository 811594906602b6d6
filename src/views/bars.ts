// The spans of a track that are worth drawing.

import { firstWhere } from "./axis";
import type { Span } from "./spans";

/** Spans closer together than this share of the width are drawn as one. */
export const FINEST = 1 / 140;

export interface DrawnSpan extends Span {
  /** It stands for several. */
  isJoined?: boolean;
}

/** Jumps ahead by bisection and joins what is too dense to tell apart, so the cost is that of the screen. */
export function inView(spans: Span[], onScreen: (seq: number) => number, last: number, cursor: number): DrawnSpan[] {
  const drawn: DrawnSpan[] = [];
  let index = firstWhere(spans, ({ end = last }) => onScreen(end) >= 0);
  let isDense = false;

  for (let span; (span = spans[index]) && onScreen(span.seq) <= 1;) {
    const edge = onScreen(span.seq) + FINEST;
    const next = firstWhere(spans, ({ end = last }) => onScreen(end) >= edge, index + 1);
    const { end } = spans[next - 1] as Span;
    const before = drawn.at(-1);

    const joins = isDense && before?.status === span.status && before.seq > cursor === span.seq > cursor;
    if (joins) before.end = end;
    else drawn.push(next > index + 1 ? { ...span, end, label: "", isJoined: true } : span);

    isDense = next > index + 1 && onScreen(spans[next]?.seq ?? last) < edge + FINEST;
    index = next;
  }

  return drawn;
}
