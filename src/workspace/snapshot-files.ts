// Finds the files that tests compare with through `toMatchFileSnapshot`, as far as their text shows.

import posix from "path-browserify";
import type { Tree } from "../core/files";
import { isTestFile } from "./test-files";

const LITERAL = String.raw`"[^"\n]*"|'[^'\n]*'|\x60[^\x60]*\x60`;
/** The first argument: a string, or strings that are joined to the test's own folder. */
const CALL = new RegExp(
  String.raw`\btoMatchFileSnapshot\(\s*(?:(?:\w+\.)?(?:join|resolve)\(\s*(?:__dirname|import\.meta\.dirname)\s*,((?:\s*(?:${LITERAL})\s*,?)+)\)|(${LITERAL})\s*[,)])`,
  "g",
);
const UNKNOWN = /\$\{[^}]*\}/;
/** What is left of a name that could as well be any of the project's sources. */
const SAYS_TOO_LITTLE = /^[./]*([cm]?[jt]sx?)?$/;

export function snapshotFilesIn({ files }: Tree): RegExp[] {
  return [...files].flatMap(([test, text]) => {
    if (typeof text !== "string" || !isTestFile(test)) return [];

    return [...text.matchAll(CALL)].flatMap(([, joined, alone]) => {
      const parts = (joined ?? alone)?.match(new RegExp(LITERAL, "g")) ?? [];
      return patternOf(parts.map((part) => part.slice(1, -1)).join("/"), posix.dirname(test));
    });
  });
}

/** A `${…}` may stand for anything, even a whole path. */
function patternOf(written: string, folder: string): RegExp[] {
  if (SAYS_TOO_LITTLE.test(written.split(UNKNOWN).join(""))) return [];

  const path = written.startsWith("${") ? written : posix.join(folder, written);
  const pieces = path.split(UNKNOWN).map((piece) => piece.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return [new RegExp(`^${pieces.join(".*")}$`)];
}
