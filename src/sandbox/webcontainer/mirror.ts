// Keeps the container's files equal to a tree, and reads back what a command changed.

import type { FileSystemAPI } from "@webcontainer/api";
import type { FileChange, FileContent, Tree } from "../../core/files";
import { bytesOf, contentOf } from "../../workspace/content";
import { checkWorkspaceSize, FOREIGN_FOLDERS } from "../../workspace/limits";
import { changesBetween, createTree, EMPTY_TREE } from "../../workspace/tree";

export class Mirror {
  /** What the container holds. Unknown once a process has run, until it is read again. */
  private held: Tree | undefined = EMPTY_TREE;
  private folders: string[] = [];

  constructor(private readonly fs: FileSystemAPI) {}

  async write(tree: Tree): Promise<void> {
    const changes = changesBetween(this.held ?? (await this.read()), tree);
    this.held = undefined;

    for (const { path, content } of changes) if (content === null) await this.fs.rm(path, { force: true });

    // A tree has no empty folders, and a file may need the place of one.
    const wanted = new Set([...tree.files.keys()].flatMap(foldersAbove));
    for (const folder of this.folders)
      if (!wanted.has(folder)) await this.fs.rm(folder, { recursive: true, force: true });
    for (const folder of wanted) if (!this.folders.includes(folder)) await this.fs.mkdir(folder, { recursive: true });
    this.folders = [...wanted];

    await Promise.all(
      changes.flatMap(({ path, content }) => (content === null ? [] : this.fs.writeFile(path, bytesOf(content)))),
    );
    this.held = tree;
  }

  /** Call before starting a process, which may write anything and be killed at any time. */
  forget(): void {
    this.held = undefined;
  }

  async changesFrom(tree: Tree): Promise<FileChange[]> {
    const now = await this.read();
    checkWorkspaceSize(Object.fromEntries(now.files));

    return changesBetween(tree, now);
  }

  private async read(): Promise<Tree> {
    this.folders = [];
    return (this.held = createTree(Object.fromEntries(await this.filesUnder(""))));
  }

  private async filesUnder(folder: string): Promise<[string, FileContent][]> {
    const entries = await this.fs.readdir(folder || ".", { withFileTypes: true });

    const found = entries.map(async (entry): Promise<[string, FileContent][]> => {
      const path = folder ? `${folder}/${entry.name}` : entry.name;
      if (entry.isFile()) return [[path, contentOf(await this.fs.readFile(path))]];
      if (!entry.isDirectory() || FOREIGN_FOLDERS.includes(entry.name)) return [];

      this.folders.push(path);
      return this.filesUnder(path);
    });

    return (await Promise.all(found)).flat();
  }
}

function foldersAbove(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}
