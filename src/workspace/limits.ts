// How large a workspace may be.

import type { FileChange, FileContent, Tree } from "../core/files";
import { ProblemError } from "../core/problem";
import { withChanges } from "./file-maps";
import { isPackagePath } from "./paths";
import { problem } from "./problems";

const MAX_FILES = 5000;
const MAX_MEGABYTES = 50;

/** Never part of a workspace. */
export const FOREIGN_FOLDERS = ["node_modules", ".git", "__MACOSX"];

export function checkWorkspaceLimits(files: number, bytes: number): void {
  if (files > MAX_FILES) throw new ProblemError(problem("workspace_too_many_files", { limit: MAX_FILES }));
  if (bytes > MAX_MEGABYTES * 2 ** 20) throw new ProblemError(problem("workspace_too_large", { limit: MAX_MEGABYTES }));
}

export function checkWorkspaceSize(files: Record<string, FileContent>): void {
  const sizes = Object.values(files).map((each) =>
    typeof each === "string" ? each.length : each.base64.length * 0.75,
  );
  checkWorkspaceLimits(
    sizes.length,
    sizes.reduce((sum, size) => sum + size, 0),
  );
}

/** Refuses changes that would take a workspace beyond a limit. One that is already beyond it may still shrink. */
export function checkGrowth(tree: Tree, changes: FileChange[]): void {
  // Packages have limits of their own.
  const before = new Map([...tree.files].filter(([path]) => !isPackagePath(path)));
  const files = withChanges(before, changes);
  if (files.size > MAX_FILES && files.size > before.size)
    throw new ProblemError(problem("workspace_would_have_too_many_files", { limit: MAX_FILES }));

  const added = changes.reduce((sum, { path, content }) => sum + sizeOf(content) - sizeOf(tree.files.get(path)), 0);
  if (
    added > 0 &&
    [...files.values()].reduce<number>((sum, content) => sum + sizeOf(content), 0) > MAX_MEGABYTES * 2 ** 20
  )
    throw new ProblemError(problem("workspace_would_be_too_large", { limit: MAX_MEGABYTES }));
}

/** In bytes, as an import would count it. */
function sizeOf(content: FileContent | null | undefined): number {
  if (!content) return 0;
  return typeof content === "string" ? new TextEncoder().encode(content).length : content.base64.length * 0.75;
}
