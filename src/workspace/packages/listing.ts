// A zip's or a chosen folder's flat list of files, as the project's own and as folders to look for packages in.

import type { ListedFile } from "../project";
import { folderOf, type DiskEntry, type Folders } from "./disk";

/** One file stands for each node_modules, which is then reported as left out without being gone through. */
export function withoutPackages<File extends { path: string }>(listing: File[]): File[] {
  const seen = new Set<string>();

  return listing.filter(({ path }) => {
    const [modules] = /^(?:.*?\/)??node_modules\//.exec(path) ?? [];
    return modules === undefined || (!seen.has(modules) && seen.add(modules));
  });
}

/** A file's size is asked for only when its folder is listed, since a browser goes to the disk for it. */
export function foldersIn(listing: ListedFile[]): Folders {
  const files = new Map(listing.map((file) => [file.path, file]));
  const children = new Map<string, string[]>();

  function add(path: string): void {
    const folder = folderOf(path);
    const siblings = children.get(folder);
    if (siblings) return void siblings.push(path);

    children.set(folder, [path]);
    if (folder !== "") add(folder);
  }

  function entryAt(path: string): DiskEntry {
    const name = path.slice(path.lastIndexOf("/") + 1);
    const file = files.get(path);
    if (!file) return { name, kind: "folder" };

    return file.isLink ? { name, kind: "link" } : { name, kind: "file", size: file.size };
  }

  for (const path of files.keys()) add(path);
  return {
    list: async (folder) => (children.get(folder) ?? []).map(entryAt),
    read: async (path) => (await files.get(path)?.read()) ?? new Uint8Array(),
  };
}
