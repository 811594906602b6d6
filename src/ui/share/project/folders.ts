// A dropped or chosen folder, as the Worker reads it. It is sent the project's own files, and asks for any package's.

import { FOREIGN_FOLDERS } from "../../../workspace/limits";
import { folderOf, type DiskEntry, type Folders } from "../../../workspace/packages/disk";
import { foldersIn, withoutPackages } from "../../../workspace/packages/listing";

export interface Brought {
  files: { path: string; file: Blob }[];
  folders: Folders;
}

export function chosenFolder(chosen: File[]): Brought {
  const files = chosen.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
  const listing = files.map(({ path, file }) => ({
    path,
    get size() {
      return file.size;
    },
    read: () => bytesIn(file),
  }));

  return { files: withoutPackages(files), folders: foldersIn(listing) };
}

export async function droppedFolder(entries: FileSystemEntry[]): Promise<Brought> {
  const listings = new Map([["", Promise.resolve(entries)]]);
  const files = new Map<string, File>();

  async function open(folder: string): Promise<FileSystemEntry[]> {
    const found = (await entriesIn(folderOf(folder))).find((entry) => pathOf(entry) === folder);
    return found?.isDirectory ? childrenOf(found) : [];
  }

  function entriesIn(folder: string): Promise<FileSystemEntry[]> {
    return listings.get(folder) ?? (listings.set(folder, open(folder)).get(folder) as Promise<FileSystemEntry[]>);
  }

  async function describe(entry: FileSystemEntry): Promise<DiskEntry> {
    if (!entry.isFile) return { name: entry.name, kind: "folder" };

    const file = await fileOf(entry);
    files.set(pathOf(entry), file);
    return { name: entry.name, kind: "file", size: file.size };
  }

  return {
    files: (await Promise.all(entries.map(filesUnder))).flat(),
    folders: {
      list: async (folder) => Promise.all((await entriesIn(folder)).map(describe)),
      read: (path) => bytesIn(files.get(path) ?? new Blob()),
    },
  };
}

async function filesUnder(entry: FileSystemEntry): Promise<Brought["files"]> {
  const path = pathOf(entry);
  if (entry.isFile) return [{ path, file: await fileOf(entry) }];

  // It stands for the whole folder, which is then reported as left out without being walked.
  if (FOREIGN_FOLDERS.includes(entry.name)) return [{ path: `${path}/-`, file: new Blob() }];

  return (await Promise.all((await childrenOf(entry)).map(filesUnder))).flat();
}

async function childrenOf(folder: FileSystemEntry): Promise<FileSystemEntry[]> {
  const reader = (folder as FileSystemDirectoryEntry).createReader();
  const readSome = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve, reject) => reader.readEntries(resolve, reject));

  const children: FileSystemEntry[] = [];
  for (let some; (some = await readSome()).length > 0;) children.push(...some);
  return children;
}

function pathOf({ fullPath }: FileSystemEntry): string {
  return fullPath.slice(1);
}

function fileOf(entry: FileSystemEntry): Promise<File> {
  return new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
}

async function bytesIn(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}
