// The page: what it loads, and how it bears a fast run and a large project.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { test } from "vitest";
import { button, importText, longestTask, newPage, origin, shows } from "./browser.js";
import { scenarioOf } from "./workload.js";

const runButton = (page) => button(page, "Run").first();

const kilobytes = (urls) =>
  Math.round(
    [...urls].reduce((sum, url) => sum + gzipSync(readFileSync(`dist/page${new URL(url).pathname}`)).length, 0) / 100,
  ) / 10;

test("JavaScript before the first usable paint, and for the first run", async () => {
  const page = await newPage();
  const loaded = new Set();
  page.context().on("request", (request) => /\.(js|wasm|so)$/.test(request.url()) && loaded.add(request.url()));

  // Only the entry, what it preloads and the first scenario are let through, which proves that they are enough.
  const needed = [...readFileSync("dist/page/index.html", "utf8").matchAll(/assets\/[\w-]+\.js/g)].map(
    ([path]) => path,
  );
  const isNeeded = (url) => /cart-total-/.test(url) || needed.some((path) => url.endsWith(path));
  let release;
  const held = new Promise((done) => (release = done));
  await page.route(/\.js$/, async (route) => {
    if (!isNeeded(route.request().url())) await held;
    return route.continue();
  });

  await page.goto(origin, { waitUntil: "commit" });
  await runButton(page).click();
  const first = kilobytes([...loaded].filter(isNeeded));
  release();
  await shows(page, "Finished");

  console.table({ "kB gzip": { "first usable paint": first, "first run, with WebAssembly": kilobytes(loaded) } });
  await page.close();
});

async function pageWith(scenario) {
  const page = await newPage();
  await page.goto(origin);
  await page.getByLabel("Speed").selectOption({ label: "Instant" });
  await importText(page, JSON.stringify(scenario));
  await page.waitForURL(/my-/);

  return page;
}

test("a live run at full speed", async () => {
  const page = await pageWith(scenarioOf(20_000));
  const longest = await longestTask(page, async () => {
    await page.keyboard.press("Tab").then(() => runButton(page).click());
    await page.waitForFunction(() =>
      /Steps \d{4}/.test(globalThis.document.querySelector('[aria-label="Timeline"] header').textContent),
    );
  });

  const cancel = await page.evaluate(async () => {
    const { document } = globalThis;
    const began = performance.now();
    document.querySelector('[aria-label="Cancel"]').click();
    while (!document.querySelector('[aria-label="Timeline"] [role=status]').textContent.includes("Cancelled"))
      await new Promise((done) => setTimeout(done));
    return Math.round(performance.now() - began);
  });

  console.table({ ms: { "longest task": longest, "cancel, until shown": cancel } });
  await page.close();
});

test("a project of 2,000 files", async () => {
  const files = Object.fromEntries(
    Array.from({ length: 2000 }, (_, index) => [
      `src/m${index % 40}/f${index}.js`,
      `export const n = ${index};\n`.repeat(50),
    ]),
  );
  const script = [
    { calls: [{ tool: "write_file", args: { path: "src/m0/f0.js", content: "x" } }, { tool: "run_tests" }] },
    { say: "Done." },
  ];
  const page = await pageWith({
    task: "Go.",
    tools: ["write_file", "run_tests"],
    files: { ...files, "a.test.js": 'test("a", () => {});' },
    script,
  });

  const longest = await longestTask(page, async () => {
    await page.getByLabel("Task").pressSequentially(" Quickly.");
    await runButton(page).click();
    await shows(page, "Finished");
    await page.getByRole("tab", { name: "Files" }).click();
    await page.getByRole("region", { name: "Context" }).locator(".cm-content").waitFor();
  });

  console.table({ "2,000 files": { "longest task, ms": longest } });
  await page.close();
});
