// Reads the parts of package.json that the sandbox acts on.

import posix from "path-browserify";
import { isObject, parseJson, type JsonObject } from "../../../core/json";
import type { Volume } from "./volume";

export interface Manifest {
  folder: string;
  fields: JsonObject;
}

/** The nearest one at or above `folder`. */
export function findManifest(volume: Volume, folder: string): Manifest | undefined {
  const path = posix.join(folder, "package.json");
  if (!volume.isFile(path)) return folder === "/" ? undefined : findManifest(volume, posix.dirname(folder));

  const parsed = parseJson(volume.readText(path).trimStart());
  if (!parsed.ok)
    throw Object.assign(new SyntaxError(`${path} is not valid JSON: ${parsed.reason}`), { place: `${path}:1` });

  return { folder, fields: isObject(parsed.value) ? parsed.value : {} };
}

export function tableOf(manifest: Manifest | undefined, field: string): JsonObject {
  const table = manifest?.fields[field];
  return isObject(table) ? table : {};
}
