// Reads text as people really save it: UTF-8 or UTF-16, with or without a mark, or in a legacy encoding.

import type { FileContent } from "../core/files";
import { bytesOf } from "./content";

/** Chinese in GB18030 is pairs of high bytes. Western text has its accents one at a time, between ASCII letters. */
function looksDoubleByte(bytes: Uint8Array): boolean {
  let paired = 0;
  let alone = 0;
  for (let index = 0; index < bytes.length; index += 1) {
    if ((bytes[index] ?? 0) < 0x80) continue;

    if ((bytes[++index] ?? 0) >= 0x80) paired += 1;
    else alone += 1;
  }

  return paired > alone;
}

function wideEncodingOf([a, b, c, d]: Uint8Array): string | undefined {
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return "utf-16le";
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return "utf-16be";

  return undefined;
}

function tryDecoding(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** The text, with no byte-order mark, or nothing if the bytes are not text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const wide = wideEncodingOf(bytes);
  if (!wide && bytes.includes(0)) return undefined;

  const text = wide
    ? tryDecoding(bytes, wide)
    : (tryDecoding(bytes, "utf-8") ??
      (looksDoubleByte(bytes) ? tryDecoding(bytes, "gb18030") : undefined) ??
      tryDecoding(bytes, "windows-1252"));

  return text?.includes("\0") ? undefined : text;
}

/** A file's text, whatever its encoding, or nothing for a binary file. */
export function readableText(content: FileContent): string | undefined {
  return typeof content === "string" ? content : decodeText(bytesOf(content));
}
