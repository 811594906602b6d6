// Writes server-sent events.

const PIECE_LENGTH = 16;
/** An event is many times the size of a small piece, so a huge text goes in larger ones. */
const MOST_PIECES = 100_000;

/** Text in the small pieces that a stream carries. */
export function piecesOf(text: string): string[] {
  const length = Math.max(PIECE_LENGTH, Math.ceil(text.length / MOST_PIECES));
  return text.match(new RegExp(`[^]{1,${length}}`, "gu")) ?? [];
}

export function dataEvent(data: object | string): string {
  return `data: ${typeof data === "string" ? data : JSON.stringify(data)}\n\n`;
}

export function namedEvent(event: { type: string }): string {
  return `event: ${event.type}\n${dataEvent(event)}`;
}
