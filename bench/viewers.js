// A long run in Loopglass, and as many actions in Playwright's trace viewer. Each is a page that can be reloaded.

import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { strToU8, zipSync } from "fflate";
import sirv from "sirv";
import { writeRunFile } from "../src/formats/run-file";
import { button, newPage, origin, serve } from "./browser.js";
import { runInMemory } from "./run-in-memory.js";
import { elapsed, scenarioOf } from "./workload.js";

/** The same for both viewers. A locator would back off to half a second between looks. */
const POLLING = { polling: 50 };

export async function loopglassWith(spans) {
  const scenario = scenarioOf(spans / 2);
  const events = await runInMemory({ ...scenario, limits: { ...scenario.limits, contextTokens: 4000 } });
  const path = resolve(".cache/long.run.json");
  mkdirSync(".cache", { recursive: true });
  writeFileSync(path, writeRunFile({ title: "Long", events }));

  const page = await newPage();
  const isOpen = () => page.waitForFunction(showsItsEnd, undefined, POLLING);
  const isWhole = () =>
    page.waitForFunction(() => globalThis.document.querySelector("[role=slider][aria-busy=false]"), undefined, POLLING);

  await page.goto(origin);
  await button(page, "Import").click();
  const importing = await elapsed(() => page.locator("input[type=file]").first().setInputFiles(path).then(isOpen));
  await page.waitForURL(/playground\/run\?run=/);

  return { name: `Loopglass, ${spans.toLocaleString("en")} spans`, page, isOpen, isWhole, importing };
}

function showsItsEnd() {
  const find = (selector) => globalThis.document.querySelector(selector);
  const status = find('[aria-label="Timeline"] [role=status]');

  return status?.textContent.includes("Finished") && find("[role=slider]") && find("li [aria-current]");
}

export async function traceViewerWith(actions) {
  const zip = traceOf(actions);
  const viewer = sirv("node_modules/playwright-core/lib/vite/traceViewer", { dev: true, etag: true, setHeaders });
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

  return { name: `Playwright's trace viewer, ${actions.toLocaleString("en")} actions`, page, isOpen };
}

/** The browser may keep the viewer's hashed files, as it does ours. */
function setHeaders(response, path) {
  if (/[.-][\w-]{8}\.\w+$/.test(path)) response.setHeader("Cache-Control", "max-age=31536000, immutable");
}

function traceOf(actions) {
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

  return zipSync({ "trace.trace": strToU8(lines.map((line) => JSON.stringify(line)).join("\n")) });
}
