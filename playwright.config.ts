// The browser tests, which run against the production build in Chromium.

import { defineConfig } from "@playwright/test";
import { OTHER_MACHINE, webServer } from "./e2e/support/web-server";
import { requireTestChromium } from "./scripts/chromium.js";

const isLive = process.env.LOOPGLASS_TEST_URL || process.env.LOOPGLASS_TEST_WEBCONTAINER;

export default defineConfig({
  testDir: "e2e",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  // A test often waits for its page, so two cores have room for three.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  webServer,
  use: {
    viewport: { width: 1440, height: 900 },
    locale: "en-US",
    serviceWorkers: "block",
    reducedMotion: "reduce",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: await requireTestChromium(),
      args: [
        // No real name resolves, so no test can reach another host. The opt-in tests of live services have to.
        `--host-resolver-rules=MAP ${OTHER_MACHINE} 127.0.0.1${isLive ? "" : ", MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"}`,
        ...(isLive ? [] : ["--no-proxy-server"]),
        "--disable-gpu",
        // A test's page is gone before optimising its code could pay, so only what is very hot is optimised.
        "--js-flags=--no-maglev --wasm-tiering-budget=200000000",
        // These would load two pages of the browser's own into every window.
        "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PaintHolding,MediaRouter,OptimizationHints",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
      ],
    },
  },
});
