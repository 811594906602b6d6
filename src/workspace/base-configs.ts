// Finds the files that a tsconfig.json takes its settings from, through `extends` and `references`.

import posix from "path-browserify";
import stripJsonComments from "strip-json-comments";
import type { Tree } from "../core/files";
import { asObjects, asText, type JsonObject } from "../core/json";
import { fieldsIn } from "./packages/contents";
import { isUnder } from "./paths";

const CONFIG = /(^|\/)[jt]sconfig(\.[^/]+)?\.json$/;

/** Those that are not there yet count too, since writing one would change the settings. */
export function baseConfigsIn(tree: Tree): Set<string> {
  const reached = new Set([...tree.files.keys()].filter((path) => CONFIG.test(path)));

  // A set's loop reaches what is added to it.
  for (const path of reached) {
    const config = fieldsAt(tree, path);
    const folder = posix.dirname(path);
    const bases = [config.extends ?? []].flat().flatMap((name) => placesOf(asText(name), folder, tree));
    const referred = asObjects(config.references).map((each) => placeOf(asText(each.path), folder));

    for (const place of [...bases, ...referred]) reached.add(place.endsWith(".json") ? place : `${place}.json`);
  }

  return reached;
}

function placeOf(name: string, folder: string): string {
  return name.startsWith("/") ? posix.relative("/workspace", name) : posix.join(folder, name);
}

/** A name that is no path may lead into one of a monorepo's own packages. */
function placesOf(name: string, folder: string, tree: Tree): string[] {
  if (/^[./]/.test(name)) return [placeOf(name, folder)];

  const paths = [...tree.files.keys()];
  return paths.flatMap((path) => {
    if (posix.basename(path) !== "package.json") return [];

    const home = posix.dirname(path);
    const { name: own, imports, exports, main, tsconfig } = fieldsAt(tree, path);
    if (name.startsWith("#")) return jsonFilesNamedBy(imports, home, paths);
    if (!asText(own) || !isUnder(name, asText(own))) return [];

    const direct = posix.join(home, name.slice(asText(own).length));
    return [direct, ...jsonFilesNamedBy([exports, main, tsconfig], home, paths)];
  });
}

function jsonFilesNamedBy(targets: unknown, home: string, paths: string[]): string[] {
  return [...JSON.stringify(targets ?? []).matchAll(/"([^"]*)"(:?)/g)].flatMap(([, target = "", isKey]) => {
    if (isKey) return [];

    const [start = "", end] = posix.join(home, target).split("*");
    const named = end === undefined ? [start] : paths.filter((path) => path.startsWith(start) && path.endsWith(end));

    return named.filter((path) => path.endsWith(".json"));
  });
}

function fieldsAt({ files }: Tree, path: string): JsonObject {
  return fieldsIn(stripJsonComments(asText(files.get(path)), { trailingCommas: true }));
}
