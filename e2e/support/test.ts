// The `test` that every spec uses. It fails on an uncaught error in any page, or a request that leaves this computer.

import { test as base, expect, type BrowserContext } from "@playwright/test";
import { openOwnWindow, openSharedWindow, type TestWindow } from "./window";

const LOOPBACK_HOSTS = ["127.0.0.1", "localhost", "[::1]"];

const isRemote = (url: URL) => /^(http|ws)s?:$/.test(url.protocol) && !LOOPBACK_HOSTS.includes(url.hostname);

interface Fixtures {
  /** A test that provokes a fault on purpose asks for these, and takes out the one it expects. */
  faults: string[];
  /** For a test that intercepts requests, or sets an option that is not part of `windowKind`. */
  ownWindow: boolean;
  /** The options that a window keeps for life, as text. */
  windowKind: string;
  testWindow: TestWindow;
}

export const test = base.extend<Fixtures, { spareWindows: Map<string, TestWindow> }>({
  spareWindows: [new Map(), { scope: "worker" }],

  ownWindow: [false, { option: true }],

  windowKind: ({ ownWindow, locale, timezoneId, hasTouch, isMobile, permissions, serviceWorkers }, use) =>
    use(JSON.stringify([ownWindow, locale, timezoneId, hasTouch, isMobile, permissions, serviceWorkers])),

  async testWindow(
    { browser, baseURL, viewport, colorScheme, reducedMotion, ownWindow, windowKind, spareWindows },
    use,
  ) {
    const open = ownWindow ? openOwnWindow : openSharedWindow;
    const window = spareWindows.get(windowKind) ?? (await open(browser, baseURL));
    spareWindows.delete(windowKind);
    await window.page.setViewportSize(viewport);
    await window.page.emulateMedia({ colorScheme, reducedMotion, forcedColors: null, contrast: null, media: null });

    await use(window);

    if (base.info().errors.length === 0 && (await window.wipe())) spareWindows.set(windowKind, window);
    else await window.context.close();
  },

  async faults({ testWindow }, use) {
    const faults: string[] = [];
    const stop = watchForFaults(testWindow.context, faults);

    await use(faults);

    stop();
    expect(faults).toEqual([]);
  },

  context: ({ testWindow, faults: _watched }, use) => use(testWindow.context),
  page: ({ testWindow, faults: _watched }, use) => use(testWindow.page),
});

/** For a test that is repeated over a list: `npm test` runs the first, and `npm run test:extended` the rest. */
export const extendedAfterFirst = (index: number) => ({ tag: index > 0 ? "@extended" : [] });

function watchForFaults(context: BrowserContext, faults: string[]): () => void {
  const onError = (event) => faults.push(`Uncaught in the page: ${event.error().message}`);
  const onRequest = (request) => {
    if (isRemote(new URL(request.url()))) faults.push(`Asked another host for ${request.url()}`);
  };

  context.on("weberror", onError).on("request", onRequest);
  return () => context.off("weberror", onError).off("request", onRequest);
}

export { expect };
