// Reads a run file that is longer than one text can hold, a line at a time.

import { stat } from "node:fs/promises";
import { isRunFile, readRunLines, type UncheckedRunFile } from "../formats/run-file";
import { MAX_FILE_BYTES } from "../formats/text";
import { about } from "./files";
import { linesOf, openingOf } from "./lines";

/** Nothing, for any other file. */
export function readLongRun(path: string): Promise<UncheckedRunFile | undefined> {
  return about(path, async () => {
    if ((await stat(path)).size <= MAX_FILE_BYTES) return undefined;

    return isRunFile(await openingOf(path)) ? readRunLines(await linesOf(path)) : undefined;
  });
}
