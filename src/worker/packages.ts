// Gives a scenario's sandbox its packages. Without them nothing runs, since its tests would fail through no agent's fault.

import type { PackageFiles, Packages } from "../core/packages";
import { ProblemError } from "../core/problem";
import type { SandboxKind } from "../core/sandbox";
import type { Scenario } from "../core/scenario";
import type { JournalEvent } from "../journal/events";
import { handoverOf, startOf } from "../journal/start";
import { withPackages } from "../sandbox/with-packages";
import type { Sandboxes } from "../tools/toolbox";
import { namesInBrief } from "../workspace/left-out";
import { loadPackages } from "./package-store";
import { problem } from "./problems";
import { sandboxesFor } from "./sandboxes";

export async function requirePackages({ id, names }: Packages): Promise<PackageFiles> {
  const files = await loadPackages(id);
  if (!files) throw new ProblemError(problem("packages_missing", { names: namesInBrief(names) }));

  return files;
}

/** WebContainer installs for itself. */
export async function sandboxesWith(kind: SandboxKind, packages: Packages | undefined): Promise<Sandboxes> {
  const { sandbox, code } = sandboxesFor(kind);
  const files = packages && kind === "embedded" ? await requirePackages(packages) : undefined;

  return { code, sandbox: withPackages(sandbox, files) };
}

export function sandboxesOfRun(events: readonly JournalEvent[]): Promise<Sandboxes> {
  return sandboxesWith(startOf(events).sandbox, handoverOf(events).scenario.packages);
}

/** By id. */
export async function packagesOfAll(scenarios: Scenario[]): Promise<Map<string, PackageFiles>> {
  const found = new Map<string, PackageFiles>();
  for (const { packages } of scenarios) if (packages) found.set(packages.id, await requirePackages(packages));

  return found;
}
