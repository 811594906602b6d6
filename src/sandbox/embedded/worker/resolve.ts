// Finds the file that an import names, by the rules of Node, TypeScript and the test runners together.

import posix from "path-browserify";
import { resolve as resolveInPackage } from "resolve.exports";
import { ProblemError } from "../../../core/problem";
import { problem } from "../problems";
import { dependsOn, findManifest, packageOf, type Manifest } from "./manifest";
import { inWorkspace, type Volume } from "./volume";

const EXTENSIONS = [".js", ".ts", ".mjs", ".cjs", ".mts", ".cts", ".jsx", ".tsx", ".json"];
/** Every module is loaded the same way, so whichever of "import" and "require" comes first is taken. */
const CONDITIONS = ["import", "require"];

/** With `exact`, a path must name its file in full, as Node demands of an ES module. */
export function resolveImport(volume: Volume, specifier: string, folder: string, exact: boolean): string {
  if (!/^(\.\.?(\/|$)|\/|file:)/.test(specifier)) return resolvePackage(volume, specifier, folder, exact);

  const written = specifier.startsWith("file:") ? decodeURIComponent(new URL(specifier).pathname) : specifier;
  const path = posix.resolve(folder, written.replace(/\?.*/, ""));
  const isFolder = /(^|\/)\.{0,2}$/.test(written);

  const found = (isFolder ? undefined : asFile(volume, path)) ?? asFolder(volume, path);
  const missing = `Cannot find module '${specifier}' from '${inWorkspace(folder) || "."}'`;
  if (!found) throw notFound(missing);
  if (exact && found !== path) throw notFound(`${missing}. Node needs the name in full: ${inWorkspace(found)}`);

  return found;
}

function asFile(volume: Volume, path: string): string | undefined {
  const typed = [path.replace(/\.([cm]?)js(x?)$/, ".$1ts$2"), path.replace(/\.js$/, ".tsx")];
  return [path, ...EXTENSIONS.map((extension) => path + extension), ...typed].find((each) => volume.isFile(each));
}

function asFolder(volume: Volume, path: string): string | undefined {
  const main = volume.isFile(`${path}/package.json`) ? findManifest(volume, path)?.fields.main : undefined;
  const starts = typeof main === "string" ? [main, `${main}/index`, "index"] : ["index"];

  return starts.map((start) => asFile(volume, posix.resolve(path, start))).find(Boolean);
}

function resolvePackage(volume: Volume, specifier: string, folder: string, exact: boolean): string {
  const manifest = findManifest(volume, folder);
  const name = packageOf(specifier);

  const own = manifest && ownTarget(manifest, specifier, name);
  if (own) return resolveImport(volume, own, folder, exact);

  // A program may try an optional package and carry on. One that the project depends on is never optional.
  const missing = problem("embedded_needs_package", { name });
  throw dependsOn(manifest, name) ? new ProblemError(missing) : notFound(missing.message);
}

/** A package may import itself by name, and its own files through `#names`. */
function ownTarget({ folder, fields }: Manifest, specifier: string, name: string): string | undefined {
  if (!specifier.startsWith("#") && fields.name !== name) return undefined;

  // Any other target names a package.
  const target = targetsOf(fields, specifier).find((each) => each.startsWith("./"));
  return target && posix.resolve(folder, target);
}

function targetsOf(fields: Manifest["fields"], specifier: string): string[] {
  try {
    return resolveInPackage(fields, specifier, { conditions: CONDITIONS }) ?? [];
  } catch {
    // It throws for a name that the package does not map.
    return [];
  }
}

function notFound(message: string): Error {
  return Object.assign(new Error(message), { code: "MODULE_NOT_FOUND" });
}
