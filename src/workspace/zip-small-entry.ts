// Unpacks a small entry of a zip in one step. zip.js opens streams for each, and a package may have thousands.

import type { FileEntry } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { gzipSync, inflateSync } from "fflate";

/** So that an entry which lies about its size cannot keep this busy. */
const LARGEST_PACKED = 2 ** 16;
const HEADER = { length: 30, nameLengthAt: 26, extraLengthAt: 28 };
const STORED = 0;

/** Nothing, unless the bytes have the recorded size and checksum. zip.js then reads the entry, or says what is wrong. */
export function unpackSmall(zip: Uint8Array, entry: FileEntry): Uint8Array | undefined {
  const { offset, compressedSize, uncompressedSize, compressionMethod, encrypted, crc32 } = entry;
  if (encrypted || compressedSize > LARGEST_PACKED) return undefined;

  try {
    const header = viewOf(zip.subarray(offset, offset + HEADER.length));
    const start =
      offset +
      HEADER.length +
      header.getUint16(HEADER.nameLengthAt, true) +
      header.getUint16(HEADER.extraLengthAt, true);
    const packed = zip.subarray(start, start + compressedSize);
    const bytes =
      compressionMethod === STORED ? packed : inflateSync(packed, { out: new Uint8Array(uncompressedSize + 1) });

    return bytes.length === uncompressedSize && checksumOf(bytes) === crc32 ? bytes : undefined;
  } catch {
    return undefined;
  }
}

/** fflate gives a CRC-32 only as the last word but one of a gzip file. */
function checksumOf(bytes: Uint8Array): number {
  return viewOf(gzipSync(bytes, { level: 0 }).subarray(-8)).getUint32(0, true);
}

function viewOf({ buffer, byteOffset, byteLength }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, byteLength);
}
