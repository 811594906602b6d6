// Browser tests run against the production build, served by the product's own `serve` on a free port.

import { defineConfig } from "@playwright/test";
import { requireChromium } from "./scripts/chromium.js";

const isLive = process.env.LOOPGLASS_TEST_URL || process.env.LOOPGLASS_TEST_WEBCONTAINER;

export default defineConfig({
  testDir: "e2e",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  webServer: {
    command: "node dist/cli/main.js serve --port 0",
    // Playwright puts the named group in the environment, where it becomes every test's `baseURL`.
    wait: { stdout: /(?<playwright_test_base_url>http:\/\/127\.0\.0\.1:\d+\/)/ },
  },
  use: {
    viewport: { width: 1440, height: 900 },
    locale: "en-US",
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: await requireChromium(),
      // No name resolves, so no test can reach another host. The opt-in tests of live services have to.
      args: [
        ...(isLive ? [] : ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]),
        "--disable-gpu",
        // Each test opens a window, and these would load two pages of the browser's own into every one.
        "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PaintHolding,MediaRouter,OptimizationHints",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
      ],
    },
  },
});
