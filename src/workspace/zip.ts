// A workspace to and from a zip file.

import { strToU8, unzipSync, zipSync } from "fflate";
import type { Tree } from "../core/files";
import { ProblemError, problemOf } from "../core/problem";
import { bytesOf } from "./content";
import { decodeText } from "./decode";
import { problem } from "./problems";
import { readProject, withoutWrapper, type ListedFile, type Project } from "./project";

const WRAPPER = "workspace/";

export function zipOf({ files }: Tree): Uint8Array {
  return zipSync(Object.fromEntries([...files].map(([path, content]) => [WRAPPER + path, bytesOf(content)])));
}

/** An entry is unpacked into a buffer of its declared size, so one that lies about it cannot grow. */
export async function readZip(zip: Uint8Array): Promise<Project> {
  const listing: ListedFile[] = [];
  const unpack = (wanted: string): Uint8Array =>
    unzipSync(zip, { filter: ({ name }) => name === wanted })[wanted] ?? new Uint8Array();

  try {
    unzipSync(zip, {
      filter({ name, originalSize }) {
        const path = nameOf(name).replaceAll("\\", "/");
        if (!path.endsWith("/")) listing.push({ path, size: originalSize, read: () => unpack(name) });
        return false;
      },
    });

    return await readProject(withoutWrapper(listing));
  } catch (error) {
    throw error instanceof ProblemError
      ? error
      : new ProblemError(problem("zip_unreadable", { reason: problemOf(error).message }));
  }
}

/** A name that is not marked as UTF-8 arrives as one character a byte, whatever its real encoding. */
function nameOf(name: string): string {
  const isBytes = [...name].every((character) => character <= "\xff");
  return (isBytes && decodeText(strToU8(name, true))) || name;
}
