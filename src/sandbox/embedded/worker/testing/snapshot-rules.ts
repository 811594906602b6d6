// What a project's set-up means for its snapshots.

import posix from "path-browserify";
import { runnerVersion } from "../../../../workspace/packages/runner-versions";
import type { TestRules } from "../../bridge";
import { foldersUpFrom, manifestIn } from "../manifest";
import { inWorkspace, type Volume } from "../volume";
import type { RunnerCommand } from "./runner-command";

const OPTION = /\b(snapshot(Format|Serializers|Resolver|Environment)|resolveSnapshotPath)\b/;

/** `configs` holds the text of each configuration that is not read. */
export function snapshotRules(
  volume: Volume,
  command: RunnerCommand,
  configs: Map<string, string>,
): Pick<TestRules, "runnerVersion" | "snapshotOption"> {
  const [snapshotOption] = [...configs].flatMap(([file, text]) =>
    OPTION.test(text) ? `${OPTION.exec(text)?.[0]} (${file})` : [],
  );

  return { snapshotOption, runnerVersion: versionOf(volume, command) };
}

/** A monorepo may name its runner only at its root. */
function versionOf(volume: Volume, { runner, cwd }: RunnerCommand): number | undefined {
  return foldersUpFrom(cwd)
    .map((folder) => runnerVersion(volume.tree, runner, inWorkspace(folder), manifestIn(volume, folder)?.fields ?? {}))
    .find((major) => major !== undefined);
}

/** Jest fails for a snapshot file whose test file is gone. */
export function orphanedSnapshots(files: string[], { runner, cwd }: RunnerCommand): string[] {
  const testOf = (path: string): string => posix.join(path, "../..", posix.basename(path, ".snap"));
  const snapshots = files.filter((path) => runner === "jest" && path.startsWith(`${cwd}/`) && path.endsWith(".snap"));

  return snapshots.filter((path) => !files.includes(testOf(path))).map(inWorkspace);
}
