// Names a set of packages by what is in it, so that equal sets are stored once and no other is taken for it.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { PackageFiles, Packages } from "../../core/packages";
import { bytesOf } from "../content";
import type { Collected } from "./collect";

const ID_DIGITS = 32;

export function identify(files: PackageFiles): Pick<Packages, "id" | "bytes"> {
  const hash = sha256.create();
  let bytes = 0;

  for (const path of Object.keys(files).sort()) {
    const content = bytesOf(files[path] ?? "");
    hash.update(utf8ToBytes(JSON.stringify([path, content.length]))).update(content);
    bytes += content.length;
  }

  return { id: bytesToHex(hash.digest()).slice(0, ID_DIGITS), bytes };
}

export function describePackages({ files, names, native }: Collected): Packages {
  const { id, bytes } = identify(files);
  return { id, names, bytes, ...(native.length > 0 && { native }) };
}
