// The folders that packages are collected from. Only what is asked for is listed or read.

/** Paths have forward slashes, and the top folder's is the empty string. */
export interface Folders {
  /** Empty where there is no such folder. */
  list(folder: string): Promise<DiskEntry[]>;
  read(path: string): Promise<Uint8Array>;
}

export interface Disk extends Folders {
  /** With every symbolic link followed. Nothing, if it leads nowhere. */
  realPath(path: string): Promise<string | undefined>;
}

export type DiskEntry = { name: string; kind: "file"; size: number } | { name: string; kind: "folder" | "link" };

export function joined(...parts: string[]): string {
  return parts.filter(Boolean).join("/");
}

/** Where a relative path leads from a folder. Nothing, if it is absolute or leads above the top. */
export function resolved(folder: string, path: string): string | undefined {
  const names = folder.split("/").filter(Boolean);

  for (const name of path.split("/")) {
    if (name === ".." && names.pop() === undefined) return undefined;
    if (!/^\.{0,2}$/.test(name)) names.push(name);
  }

  return path.startsWith("/") ? undefined : names.join("/");
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

/** The folder itself comes first. */
export function foldersUpFrom(folder: string): string[] {
  return folder === "" ? [""] : [folder, ...foldersUpFrom(folderOf(folder))];
}
