// Writes server-sent events.

/** Text in the small pieces that a stream carries. */
export function piecesOf(text: string): string[] {
  return text.match(/[^]{1,16}/gu) ?? [];
}

export function dataEvent(data: object | string): string {
  return `data: ${typeof data === "string" ? data : JSON.stringify(data)}\n\n`;
}

export function namedEvent(event: { type: string }): string {
  return `event: ${event.type}\n${dataEvent(event)}`;
}
