// A user's edit says what it expects each file to hold, so that it never undoes a change that its author has not seen.

import type { FileChange, FileEdit, Tree } from "../core/files";
import { MAIN_LANE } from "../core/lanes";
import { ProblemError } from "../core/problem";
import { sameContent } from "./file-maps";
import { writablePath } from "./paths";
import { problem } from "./problems";
import { applyChanges, EMPTY_TREE } from "./tree";

const PATHS_NAMED = 10;

/** Changes as an edit, by someone who was looking at `seen`. */
export function editOf(seen: Tree, changes: readonly FileChange[]): FileEdit {
  return changes.map((change) => ({ ...change, expected: seen.files.get(change.path) ?? null }));
}

/** The changes that an edit makes to a tree. If any file is not as it expects, it is refused whole. */
export function checkedEdit(tree: Tree, edit: FileEdit): FileChange[] {
  const unexpected = edit.filter((change) => !fits(tree, change));
  refuseIfAny("edit_conflict", unexpected);
  checkPaths(tree, edit);

  return changesOf(edit);
}

/** The same for the open lanes of a run. Where those of a wave have changed a file, theirs is the text to expect. */
export function checkedEditOfLanes(trees: ReadonlyMap<string, Tree>, edit: FileEdit): FileChange[] {
  const main = trees.get(MAIN_LANE) ?? EMPTY_TREE;
  const lanesThatChanged = (path: string): Tree[] =>
    [...trees.values()].filter((tree) => !sameContent(tree.files.get(path), main.files.get(path)));

  const unexpected = edit.filter((change) => lanesThatChanged(change.path).length === 0 && !fits(main, change));
  const unexpectedInLanes = edit.filter((change) => lanesThatChanged(change.path).some((tree) => !fits(tree, change)));
  refuseIfAny("edit_conflict", unexpected);
  refuseIfAny("edit_conflict_in_step", unexpectedInLanes);
  for (const tree of trees.values()) checkPaths(tree, edit);

  return changesOf(edit);
}

/** An edit's paths, as few as fit in a message. */
export function namedPaths(edit: FileEdit): string {
  const named = edit.slice(0, PATHS_NAMED).map(({ path }) => path);
  return [...named, ...(edit.length > PATHS_NAMED ? ["…"] : [])].join(", ");
}

/** A file that already holds the new content has nothing to lose. */
function fits({ files }: Tree, { path, expected, content }: FileEdit[number]): boolean {
  return [expected, content].some((version) => sameContent(files.get(path), version ?? undefined));
}

/** A file may since have been made where the edit needs a folder, or the reverse. */
function checkPaths(tree: Tree, edit: FileEdit): void {
  const deletions = edit.filter(({ content }) => content === null);
  const remaining = applyChanges(tree, deletions);

  for (const { path, content } of edit) if (content !== null) writablePath(remaining, path);
}

function refuseIfAny(code: "edit_conflict" | "edit_conflict_in_step", conflicts: FileEdit): void {
  if (conflicts.length > 0) throw new ProblemError(problem(code, { paths: namedPaths(conflicts) }));
}

function changesOf(edit: FileEdit): FileChange[] {
  return edit.map(({ path, content }) => ({ path, content }));
}
