// Reads a file that may be longer than one text can hold.

import { createReadStream } from "node:fs";
import { text } from "node:stream/consumers";

const OPENING_BYTES = 1024;

/** Enough to tell what kind of file it is. */
export function openingOf(path: string): Promise<string> {
  return text(createReadStream(path, { end: OPENING_BYTES }));
}

/** Later versions of readline also break at U+2028, which JSON leaves as it is inside a string. */
export async function linesOf(path: string): Promise<string[]> {
  const lines = [""];

  for await (const chunk of createReadStream(path, "utf8")) {
    const [first = "", ...others] = (chunk as string).split("\n");
    lines.push(lines.pop() + first, ...others);
  }

  return lines;
}
