// Makes the built page fit for any static host: its policy goes in the HTML, and a service worker lists every file.

import { createHash } from "node:crypto";
import { resolve } from "node:path";
import type { Plugin } from "vite";
import { PAGE_POLICY } from "../src/web/headers.ts";
import { bundle } from "./vite-guest.ts";

export function deployable(): Plugin {
  return {
    name: "deployable",
    apply: "build",
    enforce: "post",

    transformIndexHtml: (html) =>
      html.replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${PAGE_POLICY}" />\n    <title>`),

    async generateBundle(_options, output) {
      const files = ["./", "logo.svg", ...Object.keys(output).filter((name) => name !== "index.html")].sort();
      const version = createHash("sha256").update(files.join()).digest("hex").slice(0, 12);
      const { code } = await bundle(resolve("src/worker/service-worker.ts"));

      this.emitFile({
        type: "asset",
        fileName: "service-worker.js",
        source: `const BUILD = ${JSON.stringify({ version, files })};\n${code}`,
      });
    },
  };
}
