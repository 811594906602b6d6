// The unit tests. They need only the build's ways of loading modules, and start sooner without the page's plug-ins.

import { defineConfig } from "vitest/config";
import { guestBundles } from "./scripts/vite-guest.ts";
import { yamlData } from "./scripts/vite-yaml.ts";

export default defineConfig({
  plugins: [guestBundles(), yamlData()],
  // Outside node_modules, which several checkouts may share.
  cacheDir: ".cache/vite",
  test: {
    include: ["{src,scripts}/**/*.test.{ts,tsx}"],
    tags: [
      {
        name: "extended",
        description:
          "Left to `npm run test:extended`: it repeats a check over more inputs, or goes to a real limit of time or size.",
      },
    ],
    testTimeout: 30_000,
    maxWorkers: "100%",
    isolate: false,
    // The tests make many short-lived objects, and V8 starts with little room for them.
    execArgv: ["--min-semi-space-size=64", "--max-semi-space-size=64", "--initial-old-space-size=1024"],
  },
});
