// Puts the entries of a bracketed list or map together in a new order, each with its spacing and its comments.

import type { Span } from "./comments";
import type { Pairing } from "./pairing";

/** What stands between two entries, without its comma. */
interface Divider {
  /** A comment on the line of the entry before. */
  trailing: string;
  /** The space, or the lines, ahead of the next. */
  leading: string;
}

/** `whole` includes the brackets. */
export function joinFlow(text: string, whole: Span, entries: Span[], written: (Pairing & { text: string })[]): string {
  const ends = [whole.start + 1, ...entries.map(({ end }) => end)];
  const between = ends.map((end, index) => text.slice(end, entries[index]?.start ?? whole.end - 1));
  const isInPlace = written.length === entries.length && written.every(({ from }, index) => from === index);

  const inside = isInPlace
    ? between.map((divider, index) => divider + (written[index]?.text ?? "")).join("")
    : rearranged(between.map(dividerOf), written);

  return text.charAt(whole.start) + inside + text.charAt(whole.end - 1);
}

function rearranged(dividers: Divider[], written: (Pairing & { text: string })[]): string {
  const leadings = dividers.map(({ leading }) => leading);
  const lineBreak = leadings.find((leading) => leading.includes("\n"))?.replace(/[^]*\n/, "\n");

  let result = dividers[0]?.trailing ?? "";
  let endsInComment = result !== "";

  /** Nothing can follow a comment on its line. */
  function add(leading: string, text: string): void {
    result += (endsInComment && !leading.includes("\n") ? (lineBreak ?? "") : leading) + text;
  }

  for (const [index, { from, text }] of written.entries()) {
    const own = from === undefined ? undefined : leadings[from];
    const usual = index === 0 ? leadings[0]?.replace(/[^]*\n/, "\n") : (lineBreak ?? " ");
    const trailing = from === undefined ? "" : (dividers[from + 1]?.trailing ?? "");

    add(own?.includes("\n") ? own : (usual ?? ""), text + (index < written.length - 1 ? "," : "") + trailing);
    endsInComment = trailing !== "";
  }

  add(leadings.at(-1) ?? "", "");
  return result;
}

function dividerOf(between: string): Divider {
  const bare = between.replace(/#.*|,/g, (found) => (found === "," ? "" : found));
  const [, trailing = "", leading = ""] = /^([ \t]*#.*)?([^]*)$/.exec(bare) ?? [];

  return { trailing, leading };
}
