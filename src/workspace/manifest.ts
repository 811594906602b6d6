// What a workspace's package.json says.

import type { Tree } from "../core/files";
import { asObject, asText, parseJson, type JsonObject } from "../core/json";

export function manifestOf({ files }: Pick<Tree, "files">): JsonObject {
  const parsed = parseJson(asText(files.get("package.json")).trimStart());
  return parsed.ok ? asObject(parsed.value) : {};
}

export function dependenciesOf(tree: Pick<Tree, "files">): JsonObject {
  const { dependencies, devDependencies } = manifestOf(tree);
  return { ...asObject(dependencies), ...asObject(devDependencies) };
}
