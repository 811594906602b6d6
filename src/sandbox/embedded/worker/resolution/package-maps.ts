// Follows the `exports` and `imports` of a package.json, by the algorithm in Node's documentation and with its errors.

import posix from "path-browserify";
import { isObject, type Json, type JsonObject } from "../../../../core/json";
import { inWorkspace } from "../volume";
import type { Manifest } from "../manifest";

const INVALID_TARGET = "ERR_INVALID_PACKAGE_TARGET";
const LEAVES_PACKAGE = /(^|[/\\])(\.\.?|node_modules)([/\\]|$)/i;

interface Search {
  manifest: Manifest;
  field: "exports" | "imports";
  conditions: string[];
  /** What the `*` of the matching key stood for. */
  star?: string;
}

/** The path that a package gives for "." or "./name". */
export function exportedPath(manifest: Manifest, subpath: string, conditions: string[]): string {
  const path = lookUp(subpathsOf(manifest), subpath, { manifest, field: "exports", conditions });
  if (path) return path;

  const fault =
    subpath === "." ? 'No "exports" main defined' : `Package subpath '${subpath}' is not defined by "exports"`;
  throw refusal("ERR_PACKAGE_PATH_NOT_EXPORTED", fault, manifest);
}

/** The path or the package that a `#name` stands for. */
export function importedTarget(manifest: Manifest, name: string, conditions: string[]): string {
  const { imports } = manifest.fields;
  const target = isObject(imports) && lookUp(imports, name, { manifest, field: "imports", conditions });
  if (target) return target;

  throw refusal("ERR_PACKAGE_IMPORT_NOT_DEFINED", `Package import specifier "${name}" is not defined`, manifest);
}

function subpathsOf(manifest: Manifest): JsonObject {
  const { exports = null } = manifest.fields;
  const keys = isObject(exports) ? Object.keys(exports) : [];
  const subpaths = keys.filter((key) => key.startsWith("."));

  if (subpaths.length === 0) return { ".": exports };
  if (subpaths.length === keys.length) return exports as JsonObject;
  throw refusal("ERR_INVALID_PACKAGE_CONFIG", '"exports" mixes subpaths with conditions', manifest);
}

function lookUp(map: JsonObject, name: string, search: Search): string | null | undefined {
  if (Object.hasOwn(map, name) && !name.includes("*")) return follow(map[name], search);

  const match = closestPattern(Object.keys(map), name);
  return match && follow(map[match.key], { ...search, star: match.star });
}

/** Of the keys with one `*` that fit a name, that with the most before its `*`, and then the longest. */
export function closestPattern(keys: string[], name: string): { key: string; star: string } | undefined {
  const matches = keys.flatMap((key) => {
    const [start = "", end, extra] = key.split("*");
    if (end === undefined || extra !== undefined || name.length < key.length) return [];

    const star = name.slice(start.length, name.length - end.length);
    return name.startsWith(start) && name.endsWith(end) ? [{ key, star }] : [];
  });

  return matches.sort((a, b) => b.key.indexOf("*") - a.key.indexOf("*") || b.key.length - a.key.length)[0];
}

/** Null means that the package hides the name, and undefined that no condition held. */
function follow(target: Json | undefined, search: Search): string | null | undefined {
  if (target === null) return null;
  if (typeof target === "string") return filledIn(target, search);
  if (Array.isArray(target)) return firstValid(target, search);
  if (!isObject(target)) throw invalidTarget(target, search);

  for (const [condition, inner] of Object.entries(target)) {
    const found = condition === "default" || search.conditions.includes(condition) ? follow(inner, search) : undefined;
    if (found !== undefined) return found;
  }
  return undefined;
}

function firstValid(targets: Json[], search: Search): string | null | undefined {
  let outcome: Error | null | undefined = targets.length === 0 ? null : undefined;

  for (const target of targets) {
    try {
      const found = follow(target, search);
      if (found) return found;
      if (found === null) outcome = null;
    } catch (error) {
      if ((error as { code?: string }).code !== INVALID_TARGET) throw error;
      outcome = error as Error;
    }
  }

  if (outcome) throw outcome;
  return outcome;
}

function filledIn(target: string, search: Search): string {
  const { manifest, field, star } = search;
  const filled = star === undefined ? target : target.split("*").join(star);

  if (field === "imports" && !/^([./]|\w+:)/.test(target)) return filled;
  if (!target.startsWith("./") || LEAVES_PACKAGE.test(target.slice(2))) throw invalidTarget(target, search);
  if (star && LEAVES_PACKAGE.test(star))
    throw refusal("ERR_INVALID_MODULE_SPECIFIER", `"${star}" is not a valid match for a pattern`, manifest);

  return posix.resolve(manifest.folder, filled);
}

function invalidTarget(target: Json | undefined, { field, manifest }: Search): Error {
  return refusal(INVALID_TARGET, `Invalid "${field}" target ${JSON.stringify(target)} defined`, manifest);
}

function refusal(code: string, fault: string, { folder }: Manifest): Error {
  return Object.assign(new Error(`${fault} in ${inWorkspace(`${folder}/package.json`)}`), { code });
}
