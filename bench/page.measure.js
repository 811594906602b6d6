// The page: what it loads, how it opens and steps a long run, and how it bears a fast one.

import { readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import sirv from "sirv";
import { test } from "vitest";
import { writeRunFile } from "../src/formats/run-file";
import { button, importText, longestTask, newPage, nodesOf, origin, serve, shows } from "./browser.js";
import { runInMemory } from "./run-in-memory.js";
import { elapsed, quantile, repeat, scenarioOf } from "./workload.js";

const runButton = (page) => button(page, "Run").first();

/** The same for both viewers. A locator would back off to half a second between looks. */
const POLLING = { polling: 50 };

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

function moveCursor(page) {
  return page.evaluate(async () => {
    const { document, requestAnimationFrame, PointerEvent } = globalThis;
    const slider = document.querySelector("[role=slider]");
    const { left, width } = slider.getBoundingClientRect();
    const times = [];

    for (let move = 0; move < 100; move += 1) {
      const began = performance.now();
      slider.dispatchEvent(
        new PointerEvent("pointerdown", { bubbles: true, clientX: left + (width * ((move * 37) % 100)) / 100 }),
      );
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      times.push(performance.now() - began);
      await new Promise((rested) => setTimeout(rested, 100));
    }
    return times;
  });
}

async function timeToReopen(page, isOpen) {
  const times = await repeat(7, () => elapsed(() => page.reload({ waitUntil: "commit" }).then(isOpen)));
  return Math.round(quantile(times));
}

async function openOurs(spans) {
  const scenario = scenarioOf(spans / 2);
  const events = await runInMemory({ ...scenario, limits: { ...scenario.limits, contextTokens: 4000 } });
  const page = await newPage();
  await page.goto(origin);

  await button(page, "Import").click();
  const path = resolve(".cache/long.run.json");
  writeFileSync(path, writeRunFile({ title: "Long", events }));
  const isOpen = () =>
    page.waitForFunction(
      () => {
        const find = (selector) => globalThis.document.querySelector(selector);
        const status = find('[aria-label="Timeline"] [role=status]');
        return status?.textContent.includes("Finished") && find("[role=slider]") && find("li [aria-current]");
      },
      undefined,
      POLLING,
    );
  const fromFile = await elapsed(() => page.locator("input[type=file]").first().setInputFiles(path).then(isOpen));

  await page.waitForURL(/playground\/run\?run=/);
  const row = {
    "open, ms": await timeToReopen(page, isOpen),
    "import, ms": Math.round(fromFile),
    nodes: await nodesOf(page),
    "cursor p95, ms": Math.round(quantile(await moveCursor(page), 0.95)),
  };

  await page.close();
  return row;
}

async function openTraceViewer(actions) {
  const lines = [
    {
      version: 8,
      type: "context-options",
      origin: "library",
      browserName: "chromium",
      options: {},
      platform: "linux",
      wallTime: 0,
      monotonicTime: 0,
      sdkLanguage: "javascript",
    },
  ];
  for (let index = 0; index < actions; index += 1) {
    const callId = `call@${index}`;
    lines.push(
      {
        type: "before",
        callId,
        startTime: index,
        class: "Frame",
        method: "click",
        title: `Action ${index}`,
        params: {},
      },
      { type: "after", callId, endTime: index + 0.5 },
    );
  }

  const zip = zipSync({ "trace.trace": strToU8(lines.map((line) => JSON.stringify(line)).join("\n")) });
  const viewer = sirv(resolve(dirname(resolve("node_modules/playwright-core/package.json")), "lib/vite/traceViewer"), {
    dev: true,
  });
  const host = await serve((request, response) =>
    request.url === "/trace.zip"
      ? response.setHeader("content-length", zip.length).end(zip)
      : viewer(request, response),
  );

  const page = await newPage({});
  const isOpen = () =>
    page.waitForFunction(
      (last) => globalThis.document.body?.textContent.includes(last),
      `Action ${actions - 1}`,
      POLLING,
    );
  await page.goto(`${host}/index.html?trace=${host}/trace.zip`).then(isOpen);

  const row = {
    "open, ms": await timeToReopen(page, isOpen),
    nodes: await nodesOf(page),
  };
  await page.close();
  return row;
}

test("a long run", async () => {
  console.table({
    "Loopglass, 10,000 spans": await openOurs(10_000),
    "Loopglass, 100,000 spans": await openOurs(100_000),
    "Playwright's trace viewer, 10,000 actions": await openTraceViewer(10_000),
  });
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
