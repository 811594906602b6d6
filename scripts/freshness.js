// Redoes a piece of work only when the files that it depends on have changed.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Calls `make` unless `stamp` holds the fingerprint of `inputs` and every output exists.
 * Contents decide, not times, which a checkout or a copy changes freely.
 */
export function refresh({ inputs, outputs, stamp, make }) {
  const wanted = fingerprint(inputs);
  const complete = [stamp, ...outputs].every((path) => existsSync(path));
  if (complete && readFileSync(stamp, "utf8") === wanted) return;

  // Work that is interrupted must not look finished.
  rmSync(stamp, { force: true });
  make();
  writeFileSync(stamp, wanted);
}

function fingerprint(inputs) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesIn)) hash.update(`${file}\0`).update(readFileSync(file)).update("\0");

  return hash.digest("hex");
}

function filesIn(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];

  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}
