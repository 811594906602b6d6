// Which files an agent may not change.

import picomatch from "picomatch/posix.js";
import type { FileChange, Tree } from "../core/files";
import type { Settings } from "../core/settings";
import { baseConfigsIn } from "./base-configs";
import { snapshotFilesIn } from "./snapshot-files";
import { isTestConfig, isTestFile } from "./test-files";

/** `tree` holds the tests, which may name any file as a snapshot, and their settings, which may extend any. */
export function firstProtected(
  changes: readonly FileChange[],
  protect: Settings["protect"],
  tree: Tree,
): string | undefined {
  if (protect === false || changes.length === 0) return undefined;

  const snapshots = snapshotFilesIn(tree);
  const bases = baseConfigsIn(tree);
  const isListed = picomatch(protect === true ? [] : protect, { dot: true });
  const isProtected = (path: string): boolean =>
    isTestFile(path) ||
    isTestConfig(path) ||
    isListed(path) ||
    bases.has(path) ||
    snapshots.some((pattern) => pattern.test(path));

  return changes.map(({ path }) => path).find(isProtected);
}
