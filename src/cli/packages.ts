// Finds the packages that a scenario names: in a packages file beside it, or else as they are installed there.

import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { PackageFiles } from "../core/packages";
import { ProblemError } from "../core/problem";
import type { Scenario } from "../core/scenario";
import { packagesFileName, readPackagesFile } from "../formats/packages-file";
import { problem } from "../formats/problems";
import { namesInBrief } from "../workspace/left-out";
import { identify } from "../workspace/packages/identity";
import { packagesAt } from "./disk";
import { readAs } from "./files";

/** It looks beside each of `inputs`, and then in the current folder. Other versions would give other verdicts. */
export async function packagesFor(
  { packages, files = {} }: Scenario,
  inputs: string[],
): Promise<PackageFiles | undefined> {
  if (!packages) return undefined;

  const file = packagesFileName(packages.id);
  const folders = new Set([...inputs.map((path) => dirname(resolve(path))), resolve(".")].filter(existsSync));

  for (const path of [...folders].map((folder) => join(folder, file)).filter(existsSync)) {
    const saved = await readAs(path, readPackagesFile);
    if (saved.id === packages.id) return saved.files;
  }

  for (const folder of folders) {
    const installed = await packagesAt(folder, files);
    if (installed && identify(installed.files).id === packages.id) return installed.files;
  }

  throw new ProblemError(problem("packages_not_beside", { names: namesInBrief(packages.names), file }));
}

/** By id, for several scenarios at once. */
export async function packagesForAll(scenarios: Scenario[], inputs: string[]): Promise<Map<string, PackageFiles>> {
  const found = new Map<string, PackageFiles>();

  for (const scenario of scenarios) {
    const id = scenario.packages?.id;
    if (id && !found.has(id)) found.set(id, (await packagesFor(scenario, inputs)) ?? {});
  }

  return found;
}
