// Finds the files that tests compare with through `toMatchFileSnapshot`, as far as their text shows.

import posix from "path-browserify";
import { escapePattern } from "../core/escape-pattern";
import type { Tree } from "../core/files";
import { isTestFile } from "./test-files";

const LITERAL = String.raw`"[^"\n]*"|'[^'\n]*'|\x60[^\x60]*\x60`;
const OWN_FOLDER = String.raw`(?:__dirname|import\.meta\.dirname)`;
/** The ways to write the first argument. Each captures the strings that make up the name. */
const NAMES = [
  String.raw`(${LITERAL})\s*[,)]`,
  String.raw`${OWN_FOLDER}\s*\+\s*(${LITERAL})\s*[,)]`,
  String.raw`(?:\w+\.)?(?:join|resolve)\(\s*${OWN_FOLDER}\s*,((?:\s*(?:${LITERAL})\s*,?)+)\)`,
  String.raw`(?:[\w.]+\(\s*)?new URL\(\s*(${LITERAL})\s*,\s*import\.meta\.url`,
];
const CALL = new RegExp(String.raw`\btoMatchFileSnapshot\(\s*(?:${NAMES.join("|")})`, "g");
const FROM_OWN_FOLDER = new RegExp(String.raw`^\$\{\s*${OWN_FOLDER}\s*\}`);
/** Stands for a `${…}`, which may be anything, even a whole path. No file's name holds it. */
const UNKNOWN = "\0";
const UP_FROM_UNKNOWN = /^.*\0[^/]*(\/\.\.)+(?=\/)/;
/** What is left of a name that could as well be any of the project's sources. */
const SAYS_TOO_LITTLE = /^[./]*([cm]?[jt]sx?)?$/;

export function snapshotFilesIn({ files }: Tree): RegExp[] {
  return [...files].flatMap(([test, text]) => {
    if (typeof text !== "string" || !isTestFile(test)) return [];

    return [...text.matchAll(CALL)].flatMap(([, ...captured]) => {
      const parts = captured.join("").match(new RegExp(LITERAL, "g")) ?? [];
      return patternOf(parts.map((part) => part.slice(1, -1)).join("/"), posix.dirname(test));
    });
  });
}

function patternOf(written: string, folder: string): RegExp[] {
  const name = written
    .replace(FROM_OWN_FOLDER, ".")
    .replace(/\$\{[^}]*\}/g, UNKNOWN)
    .replace(UP_FROM_UNKNOWN, UNKNOWN);
  if (SAYS_TOO_LITTLE.test(name.replaceAll(UNKNOWN, ""))) return [];

  const path = posix.join(name.startsWith(UNKNOWN) ? "" : folder, name);
  const escaped = escapePattern(path);
  // An unknown folder may be the root, whose files have no slash before them.
  return [new RegExp(`^${escaped.replace(/^\0\//, "(.*/)?").replaceAll(UNKNOWN, ".*")}$`)];
}
