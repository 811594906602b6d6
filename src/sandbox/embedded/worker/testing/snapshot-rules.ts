// What a project's set-up means for its snapshots.

import posix from "path-browserify";
import { asText } from "../../../../core/json";
import type { TestRules } from "../../bridge";
import { findManifest, manifestIn, tableOf } from "../manifest";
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

function versionOf(volume: Volume, { runner, cwd }: RunnerCommand): number | undefined {
  const manifest = findManifest(volume, cwd);
  const installed = manifestIn(volume, posix.join(cwd, "node_modules", runner))?.fields.version;
  const wanted = tableOf(manifest, "devDependencies")[runner] ?? tableOf(manifest, "dependencies")[runner];

  const [, major] = /^[~^=v]?(\d+)(\.|$)/.exec(asText(installed ?? wanted)) ?? [];
  return major === undefined ? undefined : Number(major);
}

/** Jest fails for a snapshot file whose test file is gone. */
export function orphanedSnapshots(files: string[], { runner, cwd }: RunnerCommand): string[] {
  const testOf = (path: string): string => posix.join(path, "../..", posix.basename(path, ".snap"));
  const snapshots = files.filter((path) => runner === "jest" && path.startsWith(`${cwd}/`) && path.endsWith(".snap"));

  return snapshots.filter((path) => !files.includes(testOf(path))).map(inWorkspace);
}
