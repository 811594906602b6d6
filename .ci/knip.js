// The dead-code check.

export default {
  entry: [
    // The benchmarks use more of this than the tests do.
    "scripts/chromium.js",
    "src/sandbox/embedded/worker/shell/zlib.ts",
    "src/sandbox/webcontainer/inside/reporter.ts",
    "src/ui/state/simulated/page.fixture.ts",
    "src/worker/service-worker.ts",
  ],
  project: ["{src,e2e,smoke,scripts}/**/*.{js,ts,tsx,css}"],
  ignore: ["bench/**"],
  ignoreDependencies: ["buffer", "events", "util", "mocha", "ms", "axe-core"],
  ignoreExportsUsedInFile: { interface: true, type: true },
  // Named here, since loading Playwright's config needs a Chromium and linting should not.
  playwright: { config: [], entry: ["playwright.config.ts", "smoke/playwright.config.ts", "{e2e,smoke}/*.spec.ts"] },
};
