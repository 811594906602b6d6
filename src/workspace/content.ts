// Converts a file's content to and from bytes, without losing any.

import { fromBase64, toBase64 } from "../core/base64";
import type { FileContent } from "../core/files";

const strictUtf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

export function contentOf(bytes: Uint8Array): FileContent {
  return utf8In(bytes) ?? { base64: toBase64(bytes) };
}

/** The text that gives back exactly these bytes, if there is one. */
export function utf8In(bytes: Uint8Array): string | undefined {
  if (bytes.includes(0)) return undefined;

  try {
    return strictUtf8.decode(bytes);
  } catch {
    return undefined;
  }
}

export function bytesOf(content: FileContent): Uint8Array<ArrayBuffer> {
  return typeof content === "string" ? new TextEncoder().encode(content) : fromBase64(content.base64);
}
