// Builds the page (`vite build`) and the command line and library (`vite build --ssr`).

import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig, type UserConfig } from "vite";
import { guestBundles } from "./scripts/vite-guest.ts";
import { deployable } from "./scripts/vite-deploy.ts";
import { libraryTypes } from "./scripts/vite-library.ts";
import { workersStartOnce } from "./scripts/vite-workers.ts";
import { yamlData } from "./scripts/vite-yaml.ts";
import { ISOLATION_HEADERS } from "./src/web/headers.ts";

const page = (): UserConfig => ({
  base: "./",
  plugins: [react(), tailwindcss(), guestBundles(), yamlData(), deployable()],
  worker: { format: "es", plugins: () => [guestBundles(), yamlData(), workersStartOnce()] },
  server: { headers: ISOLATION_HEADERS },
  build: { outDir: "dist/page", target: "es2023", assetsInlineLimit: 0 },
  // Outside node_modules, which several checkouts may share.
  cacheDir: ".cache/vite",
});

const commandLine = (): UserConfig => ({
  publicDir: false,
  plugins: [guestBundles(), yamlData(), libraryTypes()],
  // Everything is bundled, so installing the package fetches and compiles nothing.
  ssr: { noExternal: true },
  build: {
    outDir: "dist/cli",
    target: "node20",
    ssrEmitAssets: true,
    rolldownOptions: {
      input: { main: "src/cli/main.ts", library: "src/library/index.ts" },
      // One flat folder, so that a path relative to `import.meta.url` means the same in every chunk.
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? commandLine() : page()));
