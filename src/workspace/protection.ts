// Which files an agent may not change.

import picomatch from "picomatch/posix.js";
import type { FileChange } from "../core/files";
import type { Settings } from "../core/settings";
import { isTestConfig, isTestFile } from "./test-files";

function isProtected(path: string, protect: Settings["protect"]): boolean {
  if (protect === false) return false;
  if (isTestFile(path) || isTestConfig(path)) return true;

  return protect !== true && protect.length > 0 && picomatch(protect, { dot: true })(path);
}

export function firstProtected(changes: readonly FileChange[], protect: Settings["protect"]): string | undefined {
  return changes.find(({ path }) => isProtected(path, protect))?.path;
}
