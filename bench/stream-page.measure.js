// How the CPU time of a reply on the page grows with its length.

import { test } from "vitest";
import { browser, button, importText, newPage, origin } from "./browser.js";
import { growthOf, SHAPES, streamServer, wordsOf } from "./streams.js";

/** Every 5 ms, which is 10,000 chunks a second. */
const PACED_CHUNKS = 50;

/** To look in every frame would itself keep the browser busy. */
const POLLING = { polling: 100, timeout: 120_000 };

const isFinished = () =>
  globalThis.document.querySelector('[aria-label="Timeline"] [role=status]').textContent.includes("Finished");

const system = await browser.newBrowserCDPSession();

/** Of all of the browser's processes, so the Worker, the network and painting count. */
async function cpuSoFar() {
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
}

async function pageFor({ baseUrl }, loop) {
  const page = await newPage();
  await page.goto(origin);
  await importText(page, JSON.stringify({ task: "Go.", loop }));
  await page.waitForURL(/my-/);

  await button(page, "Connect a model").click();
  await page.getByRole("dialog").getByLabel("Address").fill(baseUrl);
  await page.getByRole("dialog").getByLabel("Model", { exact: true }).fill("m");
  await button(page, "Use this model").click();
  return page;
}

/** From the key that starts a run until the finished run has been drawn. `mark` tells its reply from the last. */
async function cpuOfRun(page, mark) {
  const before = await cpuSoFar();

  await page.keyboard.press("Control+Enter");
  await page.waitForFunction((wanted) => globalThis.document.body.textContent.includes(wanted), mark, POLLING);
  await page.waitForFunction(isFinished, undefined, POLLING);
  await page.evaluate(() => new Promise((drawn) => globalThis.requestAnimationFrame(() => setTimeout(drawn))));

  return (await cpuSoFar()) - before;
}

test("a reply of 4,000 and of 40,000 chunks", async () => {
  const server = await streamServer();

  async function growthIn(loop, opening, atOnce) {
    const page = await pageFor(server, loop);
    let replies = 0;

    const row = await growthOf([4000, 40_000], async (count) => {
      const mark = `Reply ${(replies += 1)}.`;
      server.load(SHAPES.chat.text([`${opening}${mark} `, ...wordsOf(count - 1)]), atOnce);

      return cpuOfRun(page, mark);
    });

    await page.close();
    return row;
  }

  console.table({
    "sent at once": await growthIn("function-calling", ""),
    "10,000 chunks a second": await growthIn("function-calling", "", PACED_CHUNKS),
    "the same, under ReAct": await growthIn("react", "Final Answer: ", PACED_CHUNKS),
  });
});
