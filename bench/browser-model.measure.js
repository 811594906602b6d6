// The model in the browser, against wllama alone on the same file and request.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import sirv from "sirv";
import { expect, test } from "vitest";
import { tinyModel } from "../e2e/support/tiny-model";
import { ISOLATION_HEADERS } from "../src/web/headers";
import { button, importText, longestTask, newPage, origin, serve, shows } from "./browser.js";
import { quantile } from "./workload.js";

const TOKENS = 80;
const ROUNDS = 11;

const ENDLESS = { system: "Be thorough.", task: "Write a long story about a lighthouse. Go on for ever.", tools: [] };

const modelPath = process.env.LOOPGLASS_GGUF ?? syntheticModel();

function syntheticModel() {
  mkdirSync(".cache", { recursive: true });
  writeFileSync(".cache/ballast.gguf", tinyModel({ ballast: 1e8 }));
  return ".cache/ballast.gguf";
}

async function pageWithModel() {
  const page = await newPage();
  await page.goto(origin);
  await page.getByLabel("Speed").selectOption({ label: "Instant" });
  await button(page, "Run a model here").first().click();
  await page.getByRole("dialog").locator("input[type=file]").setInputFiles(modelPath);
  await page.getByRole("dialog").waitFor({ state: "hidden" });

  await button(page, "Models in this browser").click();
  await button(page.getByRole("dialog"), "Settings").click();
  await page.getByLabel("Longest reply").fill(String(TOKENS));
  await button(page.getByRole("dialog"), "Close").click();
  return page;
}

async function startRun(page, scenario) {
  const before = page.url();
  await importText(page, JSON.stringify(scenario));
  await page.waitForURL((url) => url.href !== before);
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await button(page, "Run").first().click();
}

async function repliesOf(page) {
  await button(page, "Share").click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: /^Download/ }).click();
  const { events } = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  await page.keyboard.press("Escape");

  return events.filter(({ type }) => type === "model.replied");
}

/** The library with the same window and no logging, on a page that shows nothing. */
async function wllamaAlone() {
  const library = sirv("node_modules/@wllama/wllama/esm", { dev: true });
  const host = await serve((request, response) => {
    response.setHeaders(new Headers(ISOLATION_HEADERS));
    library(request, response, () => response.setHeader("content-type", "text/html").end("<input type=file>"));
  });

  const page = await newPage();
  await page.goto(`${host}/page`);
  await page.locator("input").setInputFiles(modelPath);
  await page.evaluate(`(async () => {
    const { Wllama } = await import("/index.js");
    globalThis.wllama = new Wllama({ default: "/wasm/wllama.wasm" }, { suppressNativeLog: true });
    wllama.setCompat(null);
    await wllama.loadModel([...document.querySelector("input").files], { n_ctx: 8192, n_parallel: 1, n_gpu_layers: 0 });
  })()`);

  return page;
}

function askAlone(page) {
  const messages = [
    { role: "system", content: ENDLESS.system },
    { role: "user", content: ENDLESS.task },
  ];

  return page.evaluate(
    async (request) => {
      let timings;
      await globalThis.wllama.createChatCompletion({ ...request, onData: (chunk) => (timings = chunk.timings) });
      return timings;
    },
    { messages, max_tokens: TOKENS, temperature: 0, stream: true },
  );
}

const hasStopped = (page) =>
  page.waitForFunction(
    () =>
      /Finished|Failed/.test(globalThis.document.querySelector('[aria-label="Timeline"] [role=status]').textContent),
    undefined,
    { polling: 500 },
  );

test("tokens a second, and the page's longest task meanwhile", async () => {
  const [page, alone] = [await pageWithModel(), await wllamaAlone()];
  const rounds = [];

  // They take turns, so that a slow spell of the machine falls on both.
  for (let round = 0; round < ROUNDS; round += 1) {
    await startRun(page, { ...ENDLESS, limits: { maxSteps: 1 } });
    await shows(page, "Running");
    const longest = await longestTask(page, () => hasStopped(page));
    const [reply] = await repliesOf(page);
    const theirs = await askAlone(alone);

    expect([reply.usage.output, theirs.predicted_n]).toEqual([TOKENS, TOKENS]);
    const speeds = { ours: reply.tokensPerSecond, theirs: theirs.predicted_per_second };
    rounds.push({ ...speeds, ratio: speeds.ours / speeds.theirs, longest });
  }

  const all = (name) => rounds.map((round) => round[name]);
  const median = (name) => quantile(all(name));
  console.table({
    [`${TOKENS} tokens`]: {
      "Loopglass, a second": median("ours").toFixed(1),
      "wllama alone": median("theirs").toFixed(1),
      ratio: median("ratio").toFixed(2),
      "its range": `${Math.min(...all("ratio")).toFixed(2)} to ${Math.max(...all("ratio")).toFixed(2)}`,
      "longest task, ms": Math.max(...all("longest")),
    },
  });
  await Promise.all([page.close(), alone.close()]);
});

test("what the second turn of a run reads", async () => {
  const page = await pageWithModel();
  await startRun(page, { task: "What is the capital of France?", tools: [] });
  await shows(page, "Finished");
  await page.getByLabel("Message to the agent").fill("And of Spain?");
  await button(page, "Continue").click();
  await page.getByText("Model 2").first().waitFor();
  await shows(page, "Finished");

  const replies = await repliesOf(page);
  console.table(replies.map(({ usage: { input, cached, output } }) => ({ input, read: input - cached, output })));
  await page.close();
});
