// Chooses the test files to run.

import posix from "path-browserify";
import picomatch from "picomatch/posix";
import { hasTestName, isTestFile } from "../../../workspace/test-files";
import type { RunnerCommand } from "./runner-command";
import type { Volume } from "./volume";

const SCRIPT = /(?<!\.d)\.[cm]?[jt]sx?$/;
const SUPPORT_FOLDER = /(^|\/)(fixtures?|__fixtures__|__mocks__)\//;

/** What the command would run. Where that is in doubt, every file that the usual rules find. */
export function discoverTests(volume: Volume, folder: string, command?: RunnerCommand): string[] {
  const { runner, patterns = [], flags } = command ?? {};
  const matching = (pattern: string): string[] => filesMatching(volume, folder, pattern);
  const usual = usualTests(volume, folder);

  if (runner === "mocha") {
    const isShallow = (pattern: string): boolean => !flags?.has("--recursive") && volume.isFolder(pattern);
    const named = (patterns.length > 0 ? patterns : ["test"])
      .map((pattern) => posix.resolve(folder, pattern))
      .flatMap((path) => matching(isShallow(path) ? `${path}/*` : path));

    return named.length > 0 ? named.sort() : usual;
  }

  const named = runner === "node" || runner === "script" ? patterns.flatMap(matching) : [];
  if (runner === "node" && named.length > 0) return named.sort();

  // Node runs whatever lies in a folder named test, fixtures too.
  return [...new Set([...usual, ...named, ...(runner === "node" ? matching("**/test/**") : [])])].sort();
}

/** What a command's argument names: a file, a glob, or a folder of tests. */
export function filesMatching(volume: Volume, folder: string, pattern: string): string[] {
  const path = posix.resolve(folder, pattern);
  if (volume.isFile(path)) return [path];

  if (volume.isFolder(path)) {
    const tests = usualTests(volume, folder).filter((each) => each.startsWith(`${path}/`));
    return tests.length > 0 || path === folder ? tests : volume.filesUnder(path).filter((each) => SCRIPT.test(each));
  }

  const matches = picomatch(path);
  return volume.filesUnder(folder).filter((each) => SCRIPT.test(each) && matches(each));
}

function usualTests(volume: Volume, folder: string): string[] {
  const paths = volume.filesUnder(folder).filter((path) => {
    const name = path.slice(folder.length + 1);
    return isTestFile(name) && (hasTestName(name) || !SUPPORT_FOLDER.test(name));
  });

  return paths.sort();
}
