// Reads the parts of package.json that the sandbox acts on.

import posix from "path-browserify";
import { isObject, parseJson, type JsonObject } from "../../../core/json";
import { ProjectError } from "./project-error";
import type { Volume } from "./volume";

const DEPENDENCIES = ["dependencies", "devDependencies", "peerDependencies"];

export interface Manifest {
  folder: string;
  fields: JsonObject;
}

/** The last version read at each path, since every import asks for several. */
const cache = new Map<string, { text: string; manifest: Manifest }>();

/** The nearest one at or above `folder`. A package never takes that of the project around it. */
export function findManifest(volume: Volume, folder: string): Manifest | undefined {
  if (posix.basename(folder) === "node_modules") return undefined;
  return manifestIn(volume, folder) ?? (folder === "/" ? undefined : findManifest(volume, posix.dirname(folder)));
}

export function manifestIn(volume: Volume, folder: string): Manifest | undefined {
  const path = posix.join(folder, "package.json");
  if (!volume.isFile(path)) return undefined;

  const text = volume.readText(path);
  const known = cache.get(path);
  if (known?.text === text) return known.manifest;

  const parsed = parseJson(text.trimStart());
  if (!parsed.ok) throw notJson(path, parsed.reason);

  const manifest = { folder, fields: isObject(parsed.value) ? parsed.value : {} };
  cache.set(path, { text, manifest });
  return manifest;
}

export function notJson(path: string, reason: string): Error {
  const error = new ProjectError(`${path} is not valid JSON: ${reason}`);
  return Object.assign(error, { name: "SyntaxError", place: `${path}:1` });
}

/** The folder itself comes first. */
export function foldersUpFrom(folder: string): string[] {
  return folder === "/" ? [folder] : [folder, ...foldersUpFrom(posix.dirname(folder))];
}

export function tableOf(manifest: Manifest | undefined, field: string): JsonObject {
  const table = manifest?.fields[field];
  return isObject(table) ? table : {};
}

export function dependsOn(manifest: Manifest | undefined, name: string): boolean {
  return DEPENDENCIES.some((field) => Object.hasOwn(tableOf(manifest, field), name));
}

/** The package that an import such as "tsx/esm" is from. */
export function packageOf(specifier: string): string {
  return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}
