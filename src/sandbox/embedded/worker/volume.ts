// A file system in memory that starts from a tree. Paths are absolute and normalised; errors carry Node's codes.
// Installed packages can be read by their paths, but are never changed, and no listing of the project shows them.

import posix from "path-browserify";
import type { FileChange, FileContent, Tree } from "../../../core/files";
import { bytesOf, contentOf } from "../../../workspace/content";
import { differences } from "../../../workspace/file-maps";
import { isScript } from "../../../workspace/packages/imports";
import { linksIn } from "../../../workspace/packages/links";
import { isPackagePath, isUnder } from "../../../workspace/paths";
import { ROOT, type Entry } from "../bridge";
import { ProjectError } from "./project-error";

const GROWTH_MEGABYTES = 64;
/** What a name costs, so that endless empty files meet the limit too. */
const ENTRY_BYTES = 1024;

/** The folder that has the outermost node_modules. Tools keep files in its .cache, which is no package's name. */
const PACKAGE_HOLDER = /^(.*?)\/node_modules(?:\/|$)(\.cache(?:\/|$))?/;

const REASONS = {
  ENOENT: "no such file or directory",
  EEXIST: "file already exists",
  EISDIR: "illegal operation on a directory",
  ENOTDIR: "not a directory",
  ENOTEMPTY: "directory not empty",
  EINVAL: "invalid argument",
  EROFS: "installed packages are read-only",
  ENOSPC: `no space left: a command may add ${GROWTH_MEGABYTES} MB`,
};

export function fileError(code: keyof typeof REASONS, action: string, path: string): Error {
  return Object.assign(new ProjectError(`${code}: ${REASONS[code]}, ${action} '${path}'`), { code });
}

/** A path as the workspace names it. */
export function inWorkspace(path: string): string {
  return path === ROOT || path.startsWith(`${ROOT}/`) ? path.slice(ROOT.length + 1) : path;
}

export class Volume {
  private readonly files = new Map<string, FileContent>();
  private readonly folders = new Map<string, Set<string>>([["/", new Set()]]);
  /** A monorepo's own packages, each with the folder that it stands for. */
  private readonly links: (readonly [path: string, target: string])[] = [];
  /** The folders whose node_modules the project's code would look in. With no packages, there is nothing to guard. */
  private readonly searched = new Set<string>();
  private room = Infinity;

  constructor(readonly tree: Tree) {
    this.makeFolder(ROOT, true);
    this.makeFolder("/tmp", true);

    for (const [name, content] of tree.files) {
      const path = `${ROOT}/${name}`;
      this.makeFolder(posix.dirname(path), true);
      this.put(path, content);
    }

    const links = linksIn(tree).map(([path, target]) => [`${ROOT}/${path}`, posix.join(ROOT, target)] as const);
    for (const [path] of links) this.makeFolder(path, true);

    this.links = links;
    if ([...tree.files.keys()].some(isPackagePath)) this.searched = searchedFolders(tree);
    this.room = GROWTH_MEGABYTES << 20;
  }

  /** Where a path leads, if it goes through a link. */
  realPath(path: string): string {
    return this.links.reduce((real, [from, to]) => (isUnder(real, from) ? to + real.slice(from.length) : real), path);
  }

  isFile(path: string): boolean {
    return this.files.has(this.realPath(path));
  }

  isFolder(path: string): boolean {
    return this.folders.has(this.realPath(path));
  }

  filesUnder(folder: string): string[] {
    const start = folder === "/" ? folder : `${folder}/`;
    return [...this.files.keys()].filter((path) => path.startsWith(start) && !this.isInstalled(path)).sort();
  }

  stat(path: string): Entry | undefined {
    if (this.isFolder(path)) return { isFolder: true, size: 0 };
    return this.isFile(path) ? { isFolder: false, size: this.readBytes(path).length } : undefined;
  }

  list(path: string): string[] {
    const names = this.folders.get(this.realPath(path));
    if (!names) throw fileError(this.isFile(path) ? "ENOTDIR" : "ENOENT", "scandir", path);

    return [...names].filter((name) => this.isInstalled(path) || !this.isInstalled(`${path}/${name}`)).sort();
  }

  readText(path: string): string {
    const content = this.read(path);
    return typeof content === "string" ? content : new TextDecoder().decode(bytesOf(content));
  }

  readBytes(path: string): Uint8Array {
    return bytesOf(this.read(path));
  }

  write(path: string, data: string | Uint8Array): void {
    if (this.isFolder(path)) throw fileError("EISDIR", "open", path);
    this.put(path, contentOf(typeof data === "string" ? bytesOf(data) : data));
  }

  makeFolder(path: string, recursive: boolean): void {
    if (!this.stat(path) && this.isInstalled(path)) throw fileError("EROFS", "mkdir", path);
    this.addFolder(path, recursive);
  }

  remove(path: string, recursive: boolean): void {
    if (!this.isFile(path) && !this.isFolder(path)) throw fileError("ENOENT", "unlink", path);
    if (this.isInstalled(path)) throw fileError("EROFS", "unlink", path);

    for (const name of this.isFolder(path) ? this.list(path) : []) {
      if (!recursive) throw fileError("ENOTEMPTY", "rmdir", path);
      this.remove(posix.join(path, name), true);
    }
    // A folder stays for the sake of the packages in it.
    if (this.folders.get(path)?.size) return;

    this.room += costOf(this.files.get(path));
    this.files.delete(path);
    this.folders.delete(path);
    this.folders.get(posix.dirname(path))?.delete(posix.basename(path));
  }

  copy(from: string, to: string): void {
    if (to.startsWith(`${from}/`)) throw fileError("EINVAL", "copy", to);

    if (this.isFolder(from)) {
      this.makeFolder(to, true);
      for (const name of this.list(from)) this.copy(posix.join(from, name), posix.join(to, name));
    } else if (this.isFolder(to)) throw fileError("EISDIR", "copy", to);
    else this.put(to, this.read(from));
  }

  move(from: string, to: string): void {
    if (from === to && this.stat(from)) return;
    if (this.folders.get(to)?.size) throw fileError("ENOTEMPTY", "rename", to);
    if (this.isInstalled(from)) throw fileError("EROFS", "rename", from);

    this.copy(from, to);
    this.remove(from, true);
  }

  /** How the workspace now differs from the tree. Files elsewhere, such as in /tmp, are left behind. */
  changes(): FileChange[] {
    const before = [...this.tree.files].filter(([path]) => !isPackagePath(path));
    const paths = this.filesUnder(ROOT).filter((path) => !isPackagePath(path));

    return differences(new Map(before), new Map(paths.map((path) => [inWorkspace(path), this.read(path)])));
  }

  /** A node_modules that is not there yet counts too, since a package in it would be found before the real one. */
  private isInstalled(path: string): boolean {
    const [, holder, cache] = PACKAGE_HOLDER.exec(path) ?? [];
    return holder !== undefined && cache === undefined && this.searched.has(holder);
  }

  private read(path: string): FileContent {
    const content = this.files.get(this.realPath(path));
    if (content === undefined) throw fileError(this.isFolder(path) ? "EISDIR" : "ENOENT", "open", path);

    return content;
  }

  /** On the way to a cache, this may make the node_modules that holds it. */
  private addFolder(path: string, recursive: boolean): void {
    if (this.isFolder(path) && recursive) return;
    if (this.isFolder(path) || this.isFile(path)) throw fileError("EEXIST", "mkdir", path);

    if (recursive) this.addFolder(posix.dirname(path), true);
    this.link(path, "mkdir", ENTRY_BYTES);
    this.folders.set(path, new Set());
  }

  private put(path: string, content: FileContent): void {
    if (this.isInstalled(path)) throw fileError("EROFS", "open", path);

    this.link(path, "open", costOf(content) - costOf(this.files.get(path)));
    this.files.set(path, content);
  }

  private link(path: string, action: string, cost: number): void {
    const folder = posix.dirname(path);
    const names = this.folders.get(folder);
    if (!names) throw fileError(this.isFile(folder) ? "ENOTDIR" : "ENOENT", action, path);
    if (cost > this.room) throw fileError("ENOSPC", action, path);

    this.room -= cost;
    names.add(posix.basename(path));
  }
}

/** The top of the file system, the root, and every folder above a script or a package. */
function searchedFolders({ files }: Tree): Set<string> {
  const folders = new Set(["", ROOT]);

  for (const name of [...files.keys()].filter((path) => isScript(path) || isPackagePath(path))) {
    let folder = posix.dirname(`${ROOT}/${name}`);
    for (; !folders.has(folder); folder = posix.dirname(folder)) folders.add(folder);
  }

  return folders;
}

function costOf(content: FileContent | undefined): number {
  if (content === undefined) return 0;
  return ENTRY_BYTES + (typeof content === "string" ? content : content.base64).length;
}
