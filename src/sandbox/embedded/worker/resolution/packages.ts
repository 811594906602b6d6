// What a package.json says of a package: whether it is native, and whether another may be missing.

import { asObject } from "../../../../core/json";
import { saysNative } from "../../../../workspace/packages/contents";
import { packageAround } from "../../package-paths";
import { dependsOn, foldersUpFrom, manifestIn, tableOf, type Manifest } from "../manifest";
import type { Volume } from "../volume";

/** The name of the package that holds a file, if that package needs machine code. */
export function nativePackageAround(volume: Volume, path: string): string | undefined {
  const around = packageAround(volume.realPath(path));
  if (!around || path.endsWith(".json")) return undefined;

  const { name, folder } = around;
  const isNative =
    path.endsWith(".node") ||
    volume.isFile(`${folder}/binding.gyp`) ||
    saysNative(manifestIn(volume, folder)?.fields ?? {});
  return isNative ? name : undefined;
}

/** Whether `npm install` would have put a package within a folder's reach. A program may try any other and carry on. */
export function isDeclared(volume: Volume, name: string, folder: string): boolean {
  const around = packageAround(folder);
  if (around && needs(manifestIn(volume, around.folder), name)) return true;

  return foldersUpFrom(folder.replace(/\/node_modules(\/.*)?$/, "")).some((each) => {
    const manifest = manifestIn(volume, each);
    return dependsOn(manifest, name) || Object.hasOwn(tableOf(manifest, "optionalDependencies"), name);
  });
}

function needs(manifest: Manifest | undefined, name: string): boolean {
  const lists = (field: string): boolean => Object.hasOwn(tableOf(manifest, field), name);
  const isOptional =
    lists("optionalDependencies") || asObject(tableOf(manifest, "peerDependenciesMeta")[name]).optional;

  return (lists("dependencies") || lists("peerDependencies")) && !isOptional;
}
