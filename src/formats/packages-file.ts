// The file in which a scenario's packages go to another browser or computer. It is known by its content alone.

import * as z from "zod";
import { parseJson } from "../core/json";
import type { PackageFiles } from "../core/packages";
import { ProblemError } from "../core/problem";
import { identify } from "../workspace/packages/identity";
import { checkPackageLimits } from "../workspace/packages/limits";
import { isPackagePath } from "../workspace/paths";
import { problem } from "./problems";
import { checkVersion } from "./run-file";

const FORMAT = "loopglass-packages";
const VERSION = 1;

const heading = z.object({ version: z.int() });
const contents = z.object({
  id: z.string(),
  files: z.record(z.string().refine(isPlainPackagePath), z.union([z.string(), z.strictObject({ base64: z.base64() })])),
});

export function packagesFileName(id: string): string {
  return `${id}.packages.json`;
}

export function isPackagesFile(text: string): boolean {
  return new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${FORMAT}"`).test(text.slice(0, 200));
}

export function writePackagesFile(id: string, files: PackageFiles): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, id, files });
}

export function readPackagesFile(text: string): { id: string; files: PackageFiles } {
  const parsed = parseJson(text);
  const value = parsed.ok ? parsed.value : undefined;
  checkVersion(heading.safeParse(value).data?.version ?? VERSION, VERSION);

  const { data } = contents.safeParse(value);
  const found = data && identify(data.files);
  if (!data || found?.id !== data.id) throw new ProblemError(problem("packages_file_damaged"));

  checkPackageLimits([{ name: packagesFileName(data.id), bytes: found.bytes, count: Object.keys(data.files).length }]);
  return data;
}

/** Any other could stand in for a test, or for the code that it tests. */
function isPlainPackagePath(path: string): boolean {
  return isPackagePath(path) && path.split("/").every((name) => !/^\.{0,2}$/.test(name));
}
