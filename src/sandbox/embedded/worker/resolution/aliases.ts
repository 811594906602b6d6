// Reads the path aliases of tsconfig.json: `paths` and `baseUrl`, with what it extends.

import posix from "path-browserify";
import stripJsonComments from "strip-json-comments";
import { asObject, asObjects, asText, parseJson, type JsonObject } from "../../../../core/json";
import { foldersUpFrom, notJson } from "../manifest";
import type { Volume } from "../volume";
import { closestPattern } from "./package-maps";

/** Stands for the folder of the file that extends the others. */
const OWN_FOLDER = "${configDir}";

interface Aliases {
  baseUrl?: string;
  paths?: { folder: string; table: JsonObject };
}

export interface Alias {
  /** Where to look, in order. */
  paths: string[];
  /** Whether a key of `paths` other than "*" fits, so that the name is meant for one of the project's files. */
  isListed: boolean;
}

/** Finds the file that an `extends` names. */
type FindBase = (specifier: string, folder: string) => string | undefined;

export function aliasOf(volume: Volume, specifier: string, from: string, findBase: FindBase): Alias {
  const { baseUrl, paths } = aliasesAt(volume, from, findBase);
  const table = paths?.table ?? {};
  const match = Object.hasOwn(table, specifier)
    ? { key: specifier, star: "*" }
    : closestPattern(Object.keys(table), specifier);
  if (!paths || !match) return { paths: baseUrl ? [posix.resolve(baseUrl, specifier)] : [], isListed: false };

  const targets = [table[match.key]].flat().map((target) => asText(target).split("*").join(match.star));
  return {
    paths: targets.map((target) => posix.resolve(baseUrl ?? paths.folder, target)),
    isListed: match.key !== "*",
  };
}

function aliasesAt(volume: Volume, from: string, findBase: FindBase): Aliases {
  const folder = foldersUpFrom(from).find((each) => volume.isFile(`${each}/tsconfig.json`));
  if (folder === undefined) return {};

  const inherit = (path: string, heirs: string[]): Aliases => {
    const config = readConfig(volume, path);
    const here = posix.dirname(path);
    const bases = [config.extends ?? []].flat().flatMap((name) => findBase(asText(name), here) ?? []);
    const inherited = bases.filter((base) => !heirs.includes(base)).map((base) => inherit(base, [...heirs, base]));

    return Object.assign({}, ...inherited, ownAliases(config, here, posix.dirname(heirs[0] ?? path))) as Aliases;
  };

  // A tsconfig.json may do no more than refer to those beside it, as in Vite's templates.
  const path = `${folder}/tsconfig.json`;
  const referred = asObjects(readConfig(volume, path).references).map((each) => posix.join(folder, asText(each.path)));
  const beside = referred.filter((each) => posix.dirname(each) === folder && volume.isFile(each));

  return [path, ...beside].map((each) => inherit(each, [each])).find((each) => each.paths ?? each.baseUrl) ?? {};
}

function ownAliases(config: JsonObject, folder: string, heirFolder: string): Aliases {
  const { baseUrl, paths } = asObject(config.compilerOptions);
  const placed = (path: unknown): string => asText(path).replace(OWN_FOLDER, () => heirFolder);
  const entries = Object.entries(asObject(paths)).map(([key, list]) => [key, [list].flat().map(placed)] as const);

  return {
    ...(baseUrl !== undefined && { baseUrl: baseUrl === null ? undefined : posix.resolve(folder, placed(baseUrl)) }),
    ...(paths !== undefined && { paths: { folder, table: Object.fromEntries(entries) } }),
  };
}

function readConfig(volume: Volume, path: string): JsonObject {
  const parsed = parseJson(stripJsonComments(volume.readText(path), { trailingCommas: true }).trim() || "{}");
  if (!parsed.ok) throw notJson(path, parsed.reason);

  return asObject(parsed.value);
}
