// A browser window that one test after another uses, wiped in between.
// A new one would start a renderer and fetch and compile the page again, which costs more than most tests do.

import { expect, type Browser, type BrowserContext, type Page } from "@playwright/test";

/** A file of the page's origin that runs nothing. Resting on it keeps the renderer alive, which about:blank would not. */
const RESTING_PLACE = "./logo.svg";

/** What these do cannot be wiped, so no other test gets a window on which one was called. */
const LASTING = {
  page: ["addInitScript", "exposeBinding", "exposeFunction", "addLocatorHandler"],
  context: ["addInitScript", "exposeBinding", "exposeFunction", "grantPermissions", "newCDPSession"],
  clock: ["install", "setFixedTime", "setSystemTime"],
};

/** These reach every Worker that a window has had, and one that died with its parent never answers. */
const REACHING_WORKERS = {
  page: ["workers", "route", "setExtraHTTPHeaders"],
  context: ["route", "setExtraHTTPHeaders", "setOffline"],
};

export interface TestWindow {
  context: BrowserContext;
  page: Page;
  /** Leaves nothing of the last test, or says false if it cannot. */
  wipe(): Promise<boolean>;
}

export async function openOwnWindow(browser: Browser): Promise<TestWindow> {
  const context = await browser.newContext();
  return { context, page: await context.newPage(), wipe: async () => false };
}

export async function openSharedWindow(browser: Browser, baseURL: string): Promise<TestWindow> {
  const { context, page } = await openOwnWindow(browser);
  const devTools = await context.newCDPSession(page);
  const { origin } = new URL(baseURL);
  let isSpent = false;

  for (const [name, target] of Object.entries({ page, context, clock: context.clock }))
    for (const method of LASTING[name]) onCall(target, method, () => (isSpent = true));

  for (const [name, target] of Object.entries({ page, context }))
    for (const method of REACHING_WORKERS[name]) onCall(target, method, refuseSharing);

  context.on("serviceworker", () => (isSpent = true));
  context.on("request", (request) => {
    if (request.isNavigationRequest() && new URL(request.url()).origin !== origin) isSpent = true;
  });

  async function wipe(): Promise<boolean> {
    if (isSpent || page.isClosed()) return false;

    for (const event of ["dialog", "filechooser"]) page.removeAllListeners(event);
    await stopEverything(page);
    // From within, as the renderer has its own copy of these, which would hear of the wipe a moment late.
    await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
    await devTools.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
    await devTools.send("Page.resetNavigationHistory");

    expect(await page.evaluate(leftovers), "what is left for the next test").toEqual([]);
    return true;
  }

  return { context, page, wipe };
}

function onCall(target: object, method: string, listener: () => void): void {
  const original = target[method].bind(target);

  target[method] = (...args: unknown[]) => {
    listener();
    return original(...args);
  };
}

function refuseSharing(): never {
  throw new Error("This could hang in a shared window. Give the test its own, with test.use({ ownWindow: true }).");
}

async function stopEverything(page: Page): Promise<void> {
  for (const other of page.context().pages()) if (other !== page) await other.close();
  await page.goto(RESTING_PLACE);
  await page.mouse.move(0, 0);

  // Each of the page's Workers holds a lock for as long as it lives, and so for as long as it could write.
  await page.evaluate(async () => {
    const { held = [] } = await navigator.locks.query();
    await Promise.all(held.map(({ name }) => navigator.locks.request(name, () => {})));
  });
}

async function leftovers(): Promise<string[]> {
  const files = await Array.fromAsync((await navigator.storage.getDirectory()).keys());
  const databases = (await indexedDB.databases()).map(({ name }) => name);

  return [...files, ...databases, ...Object.keys(localStorage), ...Object.keys(sessionStorage)];
}
