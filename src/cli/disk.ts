// This computer's folders, as the collector of packages reads them.

import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { sep } from "node:path";
import type { FileContent } from "../core/files";
import { collectPackages, type Collected } from "../workspace/packages/collect";
import type { Disk, DiskEntry } from "../workspace/packages/disk";

const disk: Disk = {
  async list(folder) {
    const entries = await readdir(onDisk(folder), { withFileTypes: true }).catch(unlessAbsent);

    const described = (entries ?? []).map(async (entry): Promise<DiskEntry[]> => {
      const { name } = entry;
      if (entry.isFile()) return [{ name, kind: "file", size: (await stat(onDisk(`${folder}/${name}`))).size }];
      if (entry.isDirectory()) return [{ name, kind: "folder" }];
      return entry.isSymbolicLink() ? [{ name, kind: "link" }] : [];
    });
    return (await Promise.all(described)).flat();
  },
  read: (path) => readFile(onDisk(path)),
  realPath: (path) => realpath(onDisk(path)).then(fromTop, unlessAbsent),
};

/** The packages that a project with these files finds from `folder`, hoisted ones above it included. */
export async function packagesAt(folder: string, files: Record<string, FileContent>): Promise<Collected | undefined> {
  return collectPackages(disk, fromTop(await realpath(folder)), files);
}

function fromTop(path: string): string {
  return path
    .split(sep)
    .join("/")
    .replace(/^\/|\/$/g, "");
}

/** On Windows a path begins with its drive or its server, and elsewhere with a slash. */
function onDisk(path: string): string {
  return /^[A-Za-z]:/.test(path) && sep !== "/" ? path : `/${path}`;
}

function unlessAbsent(error: NodeJS.ErrnoException): undefined {
  if (["ENOENT", "ENOTDIR", "ELOOP"].includes(error.code ?? "")) return undefined;
  throw error;
}
