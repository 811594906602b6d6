// The difference between two trees as a patch that `git apply` accepts, binary files included.

import { sha1 } from "@noble/hashes/legacy.js";
import { bytesToHex, concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { formatPatch, OMIT_HEADERS, structuredPatch } from "diff";
import { zlibSync } from "fflate";
import type { FileContent, Tree } from "../core/files";
import { bytesOf } from "./content";
import { changesBetween } from "./tree";

const BASE85 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~";
const BYTES_A_LINE = 52;
const NO_FILE = "/dev/null";
const NO_BLOB = "0".repeat(40);

type Version = FileContent | undefined;

export function patchBetween(before: Tree, after: Tree): string {
  return changesBetween(before, after)
    .map(({ path }) => filePatch(path, before.files.get(path), after.files.get(path)))
    .join("");
}

function filePatch(path: string, before: Version, after: Version): string {
  const [a, b] = [quoted(`a/${path}`), quoted(`b/${path}`)];
  const mode =
    before === undefined ? "new file mode 100644\n" : after === undefined ? "deleted file mode 100644\n" : "";
  const head = `diff --git ${a} ${b}\n${mode}`;
  if (typeof before === "object" || typeof after === "object") return head + binaryPatch(before, after);

  const patch = structuredPatch("", "", before ?? "", after ?? "");
  if (patch.hunks.length === 0) return head;

  const names = `--- ${before === undefined ? NO_FILE : a}\n+++ ${after === undefined ? NO_FILE : b}\n`;
  return head + names + formatPatch(patch, OMIT_HEADERS);
}

/** Headers from `diff` would turn a Chinese name into octal, and a user who approves a change has to read it. */
function quoted(name: string): string {
  if (!/[\s"\\]/.test(name)) return name;

  // Git reads the escapes of JSON, except that it wants a control character in octal.
  return JSON.stringify(name).replace(/\\(?:u00(..)|.)/g, (escape, hex?: string) =>
    hex ? `\\${parseInt(hex, 16).toString(8).padStart(3, "0")}` : escape,
  );
}

/** `diff` can say only that binary files differ, which git cannot apply. */
function binaryPatch(before: Version, after: Version): string {
  return [`index ${blobId(before)}..${blobId(after)}`, "GIT binary patch", ...literal(after), "", ""].join("\n");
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
