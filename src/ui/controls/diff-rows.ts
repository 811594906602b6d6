// Turns two texts into the numbered rows of a unified diff, in bounded time.

import { diffArrays } from "diff";

export interface DiffRow {
  kind: "same" | "removed" | "added";
  /** In the old text for a removed row, otherwise in the new one. */
  line: number;
  /** With its line ending, if it has one. */
  text: string;
  /** Unchanged lines were skipped just before this row. */
  afterGap?: boolean;
}

const contextLines = 2;
const limits = { maxEditLength: 1000, timeout: 200 };

/** `coarse` means that matching gave up, and everything from the first change to the last is one replacement. */
export function diffRows(before: string, after: string): { rows: DiffRow[]; coarse: boolean } {
  const oldLines = splitLines(before);
  const newLines = splitLines(after);
  const matched = diffArrays(oldLines, newLines, limits);
  const rows: DiffRow[] = [];
  let oldLine = 0;
  let newLine = 0;

  for (const { added, removed, value } of matched ?? replaceMiddle(oldLines, newLines)) {
    for (const text of value) {
      if (!added) oldLine += 1;
      if (!removed) newLine += 1;

      rows.push(
        removed ? { kind: "removed", line: oldLine, text } : { kind: added ? "added" : "same", line: newLine, text },
      );
    }
  }

  return { rows: nearChanges(rows), coarse: !matched && before !== "" && after !== "" };
}

function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

function replaceMiddle(before: string[], after: string[]): { value: string[]; added?: boolean; removed?: boolean }[] {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;

  while (head < shorter && before[head] === after[head]) head += 1;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail += 1;

  return [
    { value: before.slice(0, head) },
    { value: before.slice(head, before.length - tail), removed: true },
    { value: after.slice(head, after.length - tail), added: true },
    { value: after.slice(after.length - tail) },
  ];
}

function nearChanges(rows: DiffRow[]): DiffRow[] {
  const near = rows.map((_, index) =>
    rows.slice(Math.max(0, index - contextLines), index + contextLines + 1).some((row) => row.kind !== "same"),
  );
  const first = near.indexOf(true);

  return rows.flatMap((row, index) => {
    if (!near[index]) return [];
    return index === first || near[index - 1] ? row : { ...row, afterGap: true };
  });
}
