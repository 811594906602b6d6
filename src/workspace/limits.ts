// How large a workspace may be.

import type { FileContent } from "../core/files";
import { ProblemError } from "../core/problem";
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
