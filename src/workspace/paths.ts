// Workspace paths: relative, with forward slashes, and never outside the root.

import type { Tree } from "../core/files";
import { ProblemError } from "../core/problem";
import { problem } from "./problems";

const ABSOLUTE = /^(\/|[A-Za-z]:\/)/;
const CONTROL_CHARACTER = /\p{Cc}/u;

/** The plain form of a path as a person or model wrote it. The root is the empty string. */
export function normalisePath(path: string): string {
  // A model copies this prefix from what `pwd` prints.
  const slashed = path.replaceAll("\\", "/").replace(/^\/workspace(\/|$)/, "");
  if (ABSOLUTE.test(slashed)) throw new ProblemError(problem("path_outside", { path }));
  if (CONTROL_CHARACTER.test(slashed)) throw new ProblemError(problem("path_invalid", { path }));

  const names: string[] = [];
  for (const name of slashed.split("/")) {
    if (name === ".." && names.pop() === undefined) throw new ProblemError(problem("path_outside", { path }));
    if (name !== "" && name !== "." && name !== "..") names.push(name);
  }

  return names.join("/");
}

export function isUnder(path: string, folder: string): boolean {
  return folder === "" || path === folder || path.startsWith(`${folder}/`);
}

/** Whatever is under a node_modules belongs to an installed package, and is no part of the project's own work. */
export function isPackagePath(path: string): boolean {
  return /(^|\/)node_modules(\/|$)/.test(path);
}

export function refusePackagePath(path: string): void {
  if (isPackagePath(path)) throw new ProblemError(problem("path_in_packages", { path }));
}

/** The plain form of a path at which a file can be written: no folder is there, and no file is above it. */
export function writablePath(tree: Pick<Tree, "files">, written: string): string {
  const path = normalisePath(written);
  if (path === "") throw new ProblemError(problem("path_invalid", { path: written }));
  if (tree.files.has(path)) return path;

  refusePackagePath(path);
  for (const file of tree.files.keys()) {
    if (isUnder(file, path)) throw new ProblemError(problem("path_is_folder", { path }));
    if (isUnder(path, file)) throw new ProblemError(problem("path_under_file", { path, file }));
  }

  return path;
}
