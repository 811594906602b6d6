// Makes the built page fit for any static host: its policy goes in the HTML, and a service worker lists every file.

import { createHash } from "node:crypto";
import { resolve } from "node:path";
import type { Plugin } from "vite";
import { PAGE_POLICY } from "../src/web/headers.ts";
import { bundle } from "./vite-guest.ts";

/** llama.cpp, which is kept only for those who choose a model in the browser. */
const LLAMA = /^assets\/w?llama-[\w-]{8}\.(js|wasm)$/;

export function deployable(): Plugin {
  return {
    name: "deployable",
    apply: "build",
    enforce: "post",

    transformIndexHtml: (html) =>
      html.replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${PAGE_POLICY}" />\n    <title>`),

    async generateBundle(_options, output) {
      const all = ["./", "logo.svg", ...Object.keys(output).filter((name) => name !== "index.html")].sort();
      const version = createHash("sha256").update(all.join()).digest("hex").slice(0, 12);
      const files = all.filter((name) => !LLAMA.test(name));
      const llama = all.filter((name) => LLAMA.test(name));
      const { code } = await bundle(resolve("src/worker/service-worker.ts"));

      this.emitFile({
        type: "asset",
        fileName: "service-worker.js",
        source: `const BUILD = ${JSON.stringify({ version, files, llama })};\n${code}`,
      });
    },
  };
}
