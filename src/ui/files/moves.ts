// What it takes to create, rename or delete an entry of the file tree: a file, or a folder with all that it holds.

import type { FileChange, Tree } from "../../core/files";
import { ProblemError } from "../../core/problem";
import { isUnder, normalisePath, writablePath } from "../../workspace/paths";
import { problem } from "../../workspace/problems";
import { applyChanges, changesBetween, pathsOf } from "../../workspace/tree";

export interface Move {
  from: string;
  to: string;
}

export function filesAt(tree: Tree, entry: string): string[] {
  return pathsOf(tree).filter((path) => isUnder(path, entry));
}

export function deletionOf(paths: readonly string[]): FileChange[] {
  return paths.map((path) => ({ path, content: null }));
}

/** The plain form of a path at which a file can be made without replacing one. */
export function freePath(tree: Tree, written: string): string {
  const path = writablePath(tree, written);
  if (tree.files.has(path)) throw new ProblemError(problem("path_taken", { path }));

  return path;
}

/** A folder may join one that exists, as long as no file is replaced. */
export function renamingOf(tree: Tree, entry: string, written: string): { moves: Move[]; changes: FileChange[] } {
  const name = normalisePath(written);
  if (name === "") throw new ProblemError(problem("path_invalid", { path: written }));

  const moved = filesAt(tree, entry);
  const others = applyChanges(tree, deletionOf(moved));
  const moves = moved.map((from) => ({ from, to: freePath(others, name + from.slice(entry.length)) }));
  const arrivals = moves.map(({ from, to }) => ({ path: to, content: tree.files.get(from) ?? "" }));

  return { moves, changes: changesBetween(tree, applyChanges(others, arrivals)) };
}
