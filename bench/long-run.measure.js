// Opening a long run, against Playwright's trace viewer, and moving the cursor through it.

import { setTimeout as sleep } from "node:timers/promises";
import { beforeAll, expect, test } from "vitest";
import { nodesOf } from "./browser.js";
import { loopglassWith, traceViewerWith } from "./viewers.js";
import { quantile } from "./workload.js";

const ROUNDS = 7;
const ROUNDS_WITHOUT_COVER = 3;
const MOVES = 100;
/** Long enough for a page to finish what follows its opening, so that this is not counted against the next. */
const SETTLE_MS = 2000;

let ours;
beforeAll(async () => {
  ours = [await loopglassWith(10_000), await loopglassWith(100_000)];
  await sleep(SETTLE_MS);
}, 900_000);

function spread(values, digits = 0) {
  const [median, least, most] = [0.5, 0, 1].map((share) => quantile(values, share).toFixed(digits));
  return `${median} (${least} to ${most})`;
}

/** The viewers take turns, so that a slow minute slows them all. Gives each one's results. */
async function inTurns(viewers, rounds, measure) {
  const results = viewers.map(() => []);
  for (let round = 0; round < rounds; round += 1)
    for (const [at, viewer] of viewers.entries()) results[at].push(await measure(viewer, round));

  return results;
}

const tableOf = (viewers, rowOf) => Object.fromEntries(viewers.map((viewer, at) => [viewer.name, rowOf(at)]));
const column = (results, name) => results.map((result) => result[name]);

async function reopen({ page, isOpen, isWhole }) {
  const began = performance.now();
  await page.reload({ waitUntil: "commit" });
  await isOpen();
  const open = performance.now() - began;
  const first = isWhole && (await screenOf(page));

  await isWhole?.();
  const whole = isWhole ? performance.now() - began : open;
  await sleep(SETTLE_MS);

  // What counted as open must be what the whole journal gives.
  if (isWhole) expect(await screenOf(page)).toEqual(first);
  return { open, whole, longest: await page.evaluate(() => globalThis.longest), nodes: await nodesOf(page) };
}

function screenOf(page) {
  return page.evaluate(() =>
    ['[aria-label="Timeline"] header', "li [aria-current]"].map(
      (selector) => globalThis.document.querySelector(selector).textContent,
    ),
  );
}

test("opening a long run", async () => {
  const viewers = [...ours, await traceViewerWith(10_000)];
  const results = await inTurns(viewers, ROUNDS, reopen);
  await viewers[2].page.close();

  console.table(
    tableOf(viewers, (at) => ({
      "open, ms": spread(column(results[at], "open")),
      "whole, ms": spread(column(results[at], "whole")),
      "longest task, ms": spread(column(results[at], "longest")),
      "import, ms": viewers[at].importing && Math.round(viewers[at].importing),
      nodes: quantile(column(results[at], "nodes")),
    })),
  );

  const [short, long, peer] = results;
  const ratios = (over, under) =>
    Object.fromEntries(
      ["open", "whole"].map((name) => [
        name,
        spread(
          over.map((each, round) => each[name] / under[round][name]),
          1,
        ),
      ]),
    );
  console.table({ "trace viewer / 10,000 spans": ratios(peer, short), "100,000 / 10,000 spans": ratios(long, short) });
});

test("opening a long run that has no cover yet", async () => {
  const results = await inTurns(ours, ROUNDS_WITHOUT_COVER, async (viewer) => {
    await viewer.page.evaluate(deleteCover);
    return reopen(viewer);
  });

  console.table(tableOf(ours, (at) => ({ "open with no cover, ms": spread(column(results[at], "open")) })));
});

async function deleteCover() {
  const { indexedDB, location } = globalThis;
  const resultOf = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await resultOf(indexedDB.open("loopglass"));
  const [, run] = /run=([\w-]+)/.exec(location.hash);

  await resultOf(database.transaction("events", "readwrite").objectStore("events").delete([run, "cover"]));
  database.close();
}

test("moving the cursor", async () => {
  const viewers = await Promise.all(ours.map(async (viewer) => ({ ...viewer, cpu: await cpuOf(viewer.page) })));
  const results = await inTurns(viewers, MOVES, moveCursor);

  const tail = (values) => [0.5, 0.95, 1].map((share) => Math.round(quantile(values, share))).join(" / ");
  console.log("Milliseconds a move: median / 95th percentile / worst");
  console.table(
    tableOf(viewers, (at) => ({
      "until the cursor and its turn are painted": tail(column(results[at], "turn")),
      "until its context is too": tail(column(results[at], "context")),
      "main thread's CPU": tail(column(results[at], "cpu")),
    })),
  );
});

/** Gives a function that reads how much CPU time the page's main thread has spent on tasks. */
async function cpuOf(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });

  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
}

/** A real click, far from the last. Its CPU time waits for no frame, and includes all that follows the first paint. */
async function moveCursor({ page, cpu }, move) {
  const { x, y, width } = await page.evaluate(() =>
    globalThis.document.querySelector("[role=slider]").getBoundingClientRect().toJSON(),
  );
  await page.mouse.move(x + (width * (((move * 37) % 100) + 0.5)) / 100, y + 10);
  const timing = await page.evaluateHandle(timeNextClick);
  const before = await cpu();

  await page.mouse.down();
  await sleep(100);
  const painted = await timing.evaluate(({ result }) => result);
  const spent = (await cpu()) - before;
  await page.mouse.up();

  return { ...painted, cpu: spent };
}

/** From the click's own time, until the end of the first frame that shows each thing. */
function timeNextClick() {
  const { document, requestAnimationFrame, scheduler } = globalThis;
  const place = () => document.querySelector("[role=slider]").getAttribute("aria-valuenow");
  const request = () => document.querySelector("section[aria-label=Context] strong")?.textContent;
  const before = { place: place(), request: request() };

  function showsTurn() {
    const row = document.querySelector("li [aria-current]");
    if (place() === before.place || !row) return false;

    const [box, frame] = [row, row.closest("ul").parentElement].map((each) => each.getBoundingClientRect());
    return box.bottom > frame.top && box.top < frame.bottom;
  }

  async function untilPainted({ timeStamp }, isShown) {
    do {
      await new Promise(requestAnimationFrame);
      await scheduler.postTask(() => {}, { priority: "user-blocking" });
    } while (!isShown());

    return performance.now() - timeStamp;
  }

  async function time(click) {
    const showsContext = () => showsTurn() && request() !== before.request;
    const [turn, context] = await Promise.all([showsTurn, showsContext].map((isShown) => untilPainted(click, isShown)));

    return { turn, context };
  }

  const click = new Promise((done) => document.addEventListener("pointerdown", done, { once: true, capture: true }));
  return { result: click.then(time) };
}
