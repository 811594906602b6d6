// Loads a module bundled, as the product ships. Vitest's own module wrappers would slow every call between files.

import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { guestBundles } from "../scripts/vite-guest.ts";

export async function importBundled(entry) {
  return import(await bundledUrl(entry));
}

export async function bundledUrl(entry) {
  const outDir = resolve("bench/node_modules/.bundled", basename(entry, ".js"));
  await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    plugins: [guestBundles()],
    ssr: { noExternal: true },
    build: { ssr: entry, outDir, rolldownOptions: { output: { entryFileNames: "entry.mjs" } } },
  });

  return pathToFileURL(`${outDir}/entry.mjs`).href;
}
