// Changes to files by path. A tree adds a hash to these, which the page's first paint can do without.

import type { FileChange, FileContent, Tree } from "../core/files";

type Files = Tree["files"];

export function withChanges(files: Files, changes: readonly FileChange[]): Files {
  const changed = new Map(files);
  for (const { path, content } of changes) {
    if (content === null) changed.delete(path);
    else changed.set(path, content);
  }

  return changed;
}

/** The changes that turn `before` into `after`, in path order. */
export function differences(before: Files, after: Files): FileChange[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((path) => !sameContent(before.get(path), after.get(path)))
    .sort()
    .map((path) => ({ path, content: after.get(path) ?? null }));
}

export function sameContent(a: FileContent | undefined, b: FileContent | undefined): boolean {
  return typeof a === "object" && typeof b === "object" ? a.base64 === b.base64 : a === b;
}
