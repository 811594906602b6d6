// The editor shows text with no BOM and plain newlines. Edits go back into the stored text, whose other bytes stay put.

export interface Edit {
  from: number;
  to: number;
  insert: string;
}

const byteOrderMark = "\uFEFF";

export function shownText(stored: string): string {
  return stored.slice(stored.startsWith(byteOrderMark) ? 1 : 0).replace(/\r\n?/g, "\n");
}

/** Edits are in order, and count positions in the shown text. New lines end as the first line does. */
export function applyEdits(stored: string, edits: readonly Edit[]): string {
  const ending = /\r\n?|\n/.exec(stored)?.[0] ?? "\n";
  let storedAt = stored.startsWith(byteOrderMark) ? 1 : 0;
  let shownAt = 0;

  function advanceTo(position: number): number {
    for (; shownAt < position; shownAt += 1) storedAt += stored.startsWith("\r\n", storedAt) ? 2 : 1;
    return storedAt;
  }

  let result = "";
  let copiedTo = 0;

  for (const { from, to, insert } of edits) {
    result += stored.slice(copiedTo, advanceTo(from)) + insert.replaceAll("\n", ending);
    copiedTo = advanceTo(to);
  }

  return result + stored.slice(copiedTo);
}
