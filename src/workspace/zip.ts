// A workspace to and from a zip file.

import { Uint8ArrayReader, ZipReader, type Entry, type FileEntry } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { zipSync } from "fflate";
import type { Tree } from "../core/files";
import { ProblemError, problemOf, type Problem } from "../core/problem";
import { bytesOf } from "./content";
import { decode } from "./decode";
import { importProject, type ImportedProject } from "./packages/imported";
import { problem } from "./problems";
import type { ListedFile } from "./project";
import { unpackSmall } from "./zip-small-entry";

const WRAPPER = "workspace/";
/** Stored, and Deflate. */
const READABLE_METHODS = [0, 8];

export function zipOf({ files }: Tree): Uint8Array {
  return zipSync(Object.fromEntries([...files].map(([path, content]) => [WRAPPER + path, bytesOf(content)])));
}

export async function readZip(zip: Uint8Array): Promise<ImportedProject> {
  return importProject(await filesIn(zip));
}

/** Nothing is unpacked until it is read, and then no more than its stated size. */
export async function filesIn(zip: Uint8Array): Promise<ListedFile[]> {
  const files = (await entriesOf(zip)).filter((entry) => !entry.directory);
  return Promise.all(files.map((entry) => listed(zip, entry)));
}

/** Through zip.js, since fflate checks neither an entry's size nor its checksum. */
async function entriesOf(zip: Uint8Array): Promise<Entry[]> {
  try {
    return await new ZipReader(new Uint8ArrayReader(zip), { useWebWorkers: false, checkCrc32: true }).getEntries({
      // A workspace has its own rules for paths, with errors that name them.
      filenameValidation: "tolerant",
    });
  } catch (error) {
    throw new ProblemError(problem("zip_unreadable", { reason: problemOf(error).message }));
  }
}

async function listed(zip: Uint8Array, entry: FileEntry): Promise<ListedFile> {
  // A name that is not marked as UTF-8 is in the encoding of whichever computer made the zip.
  const name = entry.filenameUTF8 ? undefined : await decode(entry.rawFilename);
  const path = (name?.text ?? entry.filename).replaceAll("\\", "/");

  async function read(): Promise<Uint8Array> {
    try {
      const small = READABLE_METHODS.includes(entry.compressionMethod) ? unpackSmall(zip, entry) : undefined;
      return small ?? new Uint8Array(await entry.arrayBuffer());
    } catch {
      throw new ProblemError(whyUnreadable(path, entry));
    }
  }

  return { path, size: entry.uncompressedSize, isLink: entry.symlink, read };
}

function whyUnreadable(path: string, { encrypted, compressionMethod: method }: FileEntry): Problem {
  if (encrypted) return problem("zip_entry_encrypted", { path });
  return READABLE_METHODS.includes(method)
    ? problem("zip_entry_damaged", { path })
    : problem("zip_entry_method", { path, method });
}
