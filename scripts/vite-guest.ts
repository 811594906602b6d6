// Lets `import source from "./entry?bundle"` give a script, with all that it imports, as one string.
// That is how code reaches places that cannot load modules: QuickJS, and a worker thread of the command line.

import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { build, type Plugin, type Rolldown } from "vite";

const SUFFIX = "?bundle";
const ZLIB = resolve("src/sandbox/embedded/worker/shell/zlib.ts");

interface Bundle {
  code: string;
  inputs: string[];
}

/** Shared by the builds of the page, its Workers and the command line. */
const bundles = new Map<string, Promise<Bundle>>();

export function guestBundles(): Plugin {
  return {
    name: "guest-bundles",
    enforce: "pre",
    watchChange: () => bundles.clear(),
    resolveId: (id, importer) => (id === "node:zlib" && importer?.includes("just-bash") ? ZLIB : null),

    async load(id) {
      if (!id.endsWith(SUFFIX)) return null;

      const entry = id.slice(0, -SUFFIX.length);
      const pending = bundles.get(entry) ?? bundle(entry);
      bundles.set(entry, pending);

      const { code, inputs } = await pending;
      for (const input of inputs) this.addWatchFile(input);

      return { code: `export default ${JSON.stringify(code)};`, map: { mappings: "" }, moduleType: "js" };
    },
  };
}

export async function bundle(entry: string): Promise<Bundle> {
  const result = await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    plugins: [guestBundles(), inlineBinaries()],
    build: {
      write: false,
      target: "es2023",
      lib: { entry, formats: ["iife"], name: "bundle" },
      rolldownOptions: {
        external: [/^node:/],
        // Assertion libraries print the names of functions and classes.
        output: { keepNames: true, strict: true, globals: (name) => `require(${JSON.stringify(name)})` },
      },
    },
  });

  const [chunk] = (result as [Rolldown.RolldownOutput])[0].output;
  return { code: chunk.code, inputs: chunk.moduleIds.filter((id) => /^(?!\0)(?!.*node_modules)[^?]+$/.test(id)) };
}

/** A bundle has no files beside it, so its WebAssembly travels inside it. */
function inlineBinaries(): Plugin {
  return {
    name: "inline-binaries",
    enforce: "pre",

    async load(id) {
      const [, file] = /^(.+\.(?:wasm|so))\?url$/.exec(id) ?? [];
      if (!file) return null;

      return `export default "data:application/wasm;base64,${await readFile(file, "base64")}";`;
    },
  };
}
