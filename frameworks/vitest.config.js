// Each test waits on processes of its own, so a few run at once in one worker.

import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["frameworks/*.test.js"],
    globalSetup: "frameworks/install.js",
    fileParallelism: false,
    maxConcurrency: availableParallelism() + 1,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
