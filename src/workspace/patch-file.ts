// The difference between two trees as a patch that `git apply` accepts, binary files included.

import { sha1 } from "@noble/hashes/legacy.js";
import { bytesToHex, concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { structuredPatch } from "diff";
import { zlibSync } from "fflate";
import type { FileContent, Tree } from "../core/files";
import { bytesOf } from "./content";
import { changesBetween } from "./tree";

const BASE85 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~";
const BYTES_A_LINE = 52;
const NO_BLOB = "0".repeat(40);

type Version = FileContent | undefined;

export function patchBetween(before: Tree, after: Tree): string {
  return changesBetween(before, after)
    .map(({ path }) => filePatch(path, before.files.get(path), after.files.get(path)))
    .join("");
}

function filePatch(path: string, before: Version, after: Version): string {
  const a = quoted(`a/${path}`);
  const b = quoted(`b/${path}`);
  const mode =
    before === undefined ? ["new file mode 100644"] : after === undefined ? ["deleted file mode 100644"] : [];
  const head = [`diff --git ${a} ${b}`, ...mode];

  if (typeof before === "object" || typeof after === "object") {
    return [...head, `index ${blobId(before)}..${blobId(after)}`, "GIT binary patch", ...literal(after), "", ""].join(
      "\n",
    );
  }

  const hunks = structuredPatch("", "", before ?? "", after ?? "").hunks.flatMap((hunk) => [
    `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
    ...hunk.lines,
  ]);
  const names = [`--- ${before === undefined ? "/dev/null" : a}`, `+++ ${after === undefined ? "/dev/null" : b}`];

  return [...head, ...(hunks.length > 0 ? [...names, ...hunks] : []), ""].join("\n");
}

function range(start: number, lines: number): string {
  return `${lines === 0 ? start - 1 : start},${lines}`;
}

function quoted(name: string): string {
  return /[\s"\\]/.test(name) ? JSON.stringify(name) : name;
}

function blobId(content: Version): string {
  if (content === undefined) return NO_BLOB;

  const bytes = bytesOf(content);
  return bytesToHex(sha1(concatBytes(utf8ToBytes(`blob ${bytes.length}\0`), bytes)));
}

function literal(content: Version): string[] {
  const bytes = bytesOf(content ?? "");
  const packed = zlibSync(bytes);
  const lines = [`literal ${bytes.length}`];

  for (let at = 0; at < packed.length; at += BYTES_A_LINE)
    lines.push(base85Line(packed.subarray(at, at + BYTES_A_LINE)));
  return lines;
}

/** A letter for the length, then five digits for every four bytes. */
function base85Line(bytes: Uint8Array): string {
  let line = BASE85.charAt(9 + bytes.length);

  for (let at = 0; at < bytes.length; at += 4) {
    const word = [0, 1, 2, 3].reduce((sum, offset) => sum * 256 + (bytes[at + offset] ?? 0), 0);
    for (let place = 4; place >= 0; place -= 1) line += BASE85.charAt(Math.floor(word / 85 ** place) % 85);
  }

  return line;
}
