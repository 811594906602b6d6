// Ships the library's type declarations beside its bundle.

import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

export function libraryTypes(): Plugin {
  return {
    name: "library-types",
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "library.d.ts", source: readFileSync("src/library/api.d.ts", "utf8") });
    },
  };
}
