// Opens a project with the packages that it needs, and takes packages in and out as a file of their own.

import type { Packages } from "../core/packages";
import type { Problem } from "../core/problem";
import { packagesFileName, readPackagesFile, writePackagesFile } from "../formats/packages-file";
import { describePackages } from "../workspace/packages/identity";
import type { ImportedProject } from "../workspace/packages/imported";
import type { Project } from "../workspace/project";
import { holdPackages, storeIfNamed, storeUntilNamed } from "./package-store";
import { requirePackages } from "./packages";

export interface OpenedProject {
  kind: "project";
  project: Project;
  name?: string;
  /** Nothing is stored until a scenario names them. */
  packages?: Packages;
  /** Why the project's packages cannot come with it. */
  refusal?: Problem;
}

export async function openProject({ collected, refusal, name, ...project }: ImportedProject): Promise<OpenedProject> {
  if (!collected) return { kind: "project", project, name, refusal };

  const packages = describePackages(collected);
  holdPackages(packages.id, collected.files);
  // A scenario that came without them may be waiting. If storage refuses them, saving a new scenario says so.
  await storeIfNamed(packages.id).catch(() => {});

  return { kind: "project", project, name, packages };
}

export async function openPackages(text: string): Promise<{ kind: "packages" }> {
  const { id, files } = readPackagesFile(text);
  holdPackages(id, files);
  await storeUntilNamed(id);

  return { kind: "packages" };
}

export async function exportPackages(packages: Packages): Promise<{ fileName: string; text: string }> {
  const text = writePackagesFile(packages.id, await requirePackages(packages));
  return { fileName: packagesFileName(packages.id), text };
}
