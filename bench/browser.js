// The built page in Chromium, and ways to watch it.

import { createServer } from "node:http";
import { chromium } from "@playwright/test";
import { afterAll } from "vitest";
import { requireChromium } from "../scripts/chromium.js";
import { listen } from "../src/cli/listen";
import { pageFiles } from "../src/cli/page-server";

export const browser = await chromium.launch({
  executablePath: await requireChromium(),
  args: ["--disable-gpu", "--disable-background-networking", "--disable-component-update"],
});
afterAll(() => browser.close());

export async function serve(handler) {
  return listen(createServer(handler).unref(), 0);
}

export const origin = await listen(createServer(pageFiles("dist/page")).unref(), 0);

export async function newPage(options = { serviceWorkers: "block" }) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, locale: "en-US", ...options });
  page.setDefaultTimeout(300_000);

  await page.addInitScript(() => {
    globalThis.longest = 0;
    new PerformanceObserver((list) =>
      list.getEntries().forEach(({ duration }) => (globalThis.longest = Math.max(globalThis.longest, duration))),
    ).observe({ type: "longtask" });
  });
  return page;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const nodesOf = (page) => page.evaluate(() => globalThis.document.querySelectorAll("*").length);

/** Waits by CSS, since a search by role would itself be the page's longest task. */
export const shows = (page, text) =>
  page.waitForFunction(
    (wanted) =>
      [...globalThis.document.querySelectorAll("[role=status]")].some((each) => each.textContent.includes(wanted)),
    text,
  );

/** Browsers report only tasks over 50 ms, so 0 means none that long. */
export async function longestTask(page, work) {
  await page.evaluate(() => (globalThis.longest = 0));
  await work();
  return Math.round(await page.evaluate(() => globalThis.longest));
}

export async function importText(page, text) {
  await button(page, "Import").click();
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name: "file.json", mimeType: "text/plain", buffer: Buffer.from(text) });
}
