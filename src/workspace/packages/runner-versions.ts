// The major versions of the test runners, which decide how snapshots are read. No runner's own files are ever taken.

import type { FileContent, Tree } from "../../core/files";
import { asObject, asText, type JsonObject } from "../../core/json";
import { isTestFile } from "../test-files";
import { fieldsIn } from "./contents";
import { folderOf, joined } from "./disk";
import type { Installation } from "./installation";

/** It lists only those that a package.json does not give, as with "catalog:" or a runner that is hoisted. */
export const RUNNERS_FILE = "node_modules/.runners.json";

const RUNNERS = ["jest", "vitest"];

/** By the runner's name after the folder of the package.json that uses it, as in "packages/app/vitest". */
export async function undeclaredRunners(
  installation: Installation,
  root: string,
  files: Record<string, FileContent>,
): Promise<[place: string, major: number][]> {
  const paths = Object.keys(files).sort();
  const hasSnapshots = (path: string): boolean =>
    path.endsWith(".snap") || (isTestFile(path) && /Snapshot\b/.test(asText(files[path])));
  if (!paths.some(hasSnapshots)) return [];

  const versions: [string, number][] = [];
  for (const path of paths.filter((each) => /(^|\/)package\.json$/.test(each))) {
    const text = asText(files[path]);

    for (const runner of RUNNERS.filter((name) => text.includes(name))) {
      const found = await installation.find(runner, joined(root, folderOf(path)));
      const major = majorOf(found?.installed.manifest.version);
      if (major !== undefined && major !== declaredMajor(fieldsIn(text), runner))
        versions.push([joined(folderOf(path), runner), major]);
    }
  }

  return versions;
}

/** `folder` is the one that holds `manifest`. */
export function runnerVersion(
  { files }: Pick<Tree, "files">,
  runner: string,
  folder: string,
  manifest: JsonObject,
): number | undefined {
  const installed = fieldsIn(asText(files.get(RUNNERS_FILE)))[joined(folder, runner)];
  return typeof installed === "number" ? installed : declaredMajor(manifest, runner);
}

function declaredMajor({ devDependencies, dependencies }: JsonObject, runner: string): number | undefined {
  return majorOf(asObject(devDependencies)[runner] ?? asObject(dependencies)[runner]);
}

function majorOf(range: unknown): number | undefined {
  const [, major] = /^[~^=v]?(\d+)(\.[^|]*)?$/.exec(asText(range)) ?? [];
  return major === undefined ? undefined : Number(major);
}
