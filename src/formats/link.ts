// A share link's payload: a scenario, run or lesson, compressed for a URL's fragment.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes } from "@noble/hashes/utils.js";
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { fromBase64Url, toBase64Url } from "../core/base64";
import { ProblemError } from "../core/problem";
import { problem } from "./problems";
import { checkVersion } from "./run-file";

const LINK_VERSION = 1;
const MAX_UNPACKED_MEGABYTES = 20;
/** Small, as a piece may unpack to a thousand times its size before the cap is checked. */
const PIECE_BYTES = 1024;

/** `version.checksum.data`, where the data is the text of a file. */
export function packLink(text: string): string {
  const data = toBase64Url(deflateSync(strToU8(text), { level: 9 }));
  return `${LINK_VERSION}.${checksumOf(data)}.${data}`;
}

export function unpackLink(payload: string): string {
  const [version = "", checksum, data = ""] = payload.split(".");
  checkVersion(Number(version), LINK_VERSION);
  if (checksum !== checksumOf(data)) throw new ProblemError(problem("link_damaged"));

  try {
    return strFromU8(inflate(fromBase64Url(data)));
  } catch (error) {
    throw error instanceof ProblemError ? error : new ProblemError(problem("link_damaged"));
  }
}

/** The hash whose start is the link's checksum. Two links may share a checksum, but not this. */
export function digestOfLink(payload: string): string {
  return digestOf(payload.split(".")[2] ?? "");
}

function checksumOf(data: string): string {
  return digestOf(data).slice(0, 8);
}

function digestOf(data: string): string {
  return bytesToHex(sha256(strToU8(data)));
}

function inflate(packed: Uint8Array): Uint8Array {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate((piece) => (size += pieces[pieces.push(piece) - 1]?.length ?? 0));

  for (let at = 0; at < packed.length; at += PIECE_BYTES) {
    inflater.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
    if (size > MAX_UNPACKED_MEGABYTES * 2 ** 20)
      throw new ProblemError(problem("link_too_large", { megabytes: MAX_UNPACKED_MEGABYTES }));
  }

  return concatBytes(...pieces);
}
