// Getting a model into the browser, keeping it there, and what is said when that goes wrong.

import { createServer } from "node:http";
import { pageFiles } from "../src/cli/page-server";
import { fileHost, importModel, modelDialog } from "./support/browser-model";
import { listening } from "./support/model";
import {
  button,
  expectAccessible,
  expectOwnScenario,
  importFile,
  open,
  openScenario,
  region,
  run,
  turns,
} from "./support/page";
import { staticHost } from "./support/static-host";
import { expect, test } from "./support/test";
import { tinyModel } from "./support/tiny-model";

const LARGE = tinyModel({ ballast: 1e6 });

const row = (page, name = "tiny") => modelDialog(page).getByRole("listitem", { name, exact: true });
const chosen = (page) => region(page, "Setup").getByLabel("Model", { exact: true });

async function startDownload(page, url) {
  await button(page, "Run a model here").first().click();
  await modelDialog(page).getByLabel("address of any GGUF file").fill(url);
  await button(modelDialog(page), "Download").click();
}

async function downloadHeldAtOneMegabyte(page) {
  const host = await fileHost(LARGE);
  host.holdAt = 1e6;
  await openScenario(page, { tools: [] });
  await startDownload(page, host.url);

  return host;
}

async function expectAnswer(page) {
  await run(page);
  await expect(turns(page)).toContainText("Hello from the tiny model.");
}

test("nothing of llama.cpp or of a model is fetched by opening the list, which is accessible", async ({
  page,
  context,
}) => {
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));

  await open(page, "weather");
  await chosen(page).selectOption({ label: "In this browser" });
  await expect(row(page, "Qwen3.5 0.8B")).toContainText("533 MB · Apache-2.0");
  await expectAccessible(page);

  expect(asked.filter((url) => /llama|gguf/.test(url))).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(chosen(page)).toHaveValue("scripted");
});

test("a dropped download goes on from where it was, and shows its bytes, speed and time left", async ({ page }) => {
  const host = await downloadHeldAtOneMegabyte(page);
  await expect(row(page)).toContainText("1 MB of 4.2 MB");

  host.holdAt = 3e6;
  host.drop();
  await expect(row(page)).toContainText(/3 MB of 4.2 MB · .+ a second · about .+ left/);

  host.holdAt = undefined;
  host.drop();
  await expect(modelDialog(page)).toBeHidden();
  await expectAnswer(page);

  expect(host.starts).toEqual([0, 1e6 - 65_536, 3e6 - 65_536]);
  expect(host.requests.map(({ headers }) => headers.referer)).toEqual([undefined, undefined, undefined]);
});

test("a download outlasts its dialog, a cancel and a reload, and only goes on when asked to @extended", async ({
  page,
}) => {
  const host = await downloadHeldAtOneMegabyte(page);
  await page.keyboard.press("Escape");
  await expect(region(page, "Setup")).toContainText("1 MB of 4.2 MB");
  await button(region(page, "Setup"), "Cancel").click();

  host.holdAt = 2e6;
  await button(page, "Run a model here").first().click();
  await button(row(page), "Resume").click();
  await expect(row(page)).toContainText("2 MB of 4.2 MB");
  await expect(row(page)).toBeFocused();
  await page.reload();

  host.holdAt = undefined;
  await button(page, "Run a model here").first().click();
  await expect(row(page)).toContainText("2 MB so far");
  expect(host.starts).toHaveLength(2);

  await button(row(page), "Resume").click();
  await expect(modelDialog(page)).toBeHidden();
  await expectAnswer(page);
  expect(host.starts.at(-1)).toBe(2e6 - 65_536);
});

test("a download that ends behind a closed dialog is offered, and no import disturbs it @extended", async ({
  page,
}) => {
  const host = await downloadHeldAtOneMegabyte(page);
  await page.keyboard.press("Escape");

  await importFile(page, "other.gguf", tinyModel());
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Another model is on its way");
  await page.keyboard.press("Escape");
  await expect(region(page, "Setup")).toContainText("1 MB of 4.2 MB");

  host.holdAt = undefined;
  host.drop();
  await expect(region(page, "Setup")).toContainText("tiny is ready.");
  await expect(chosen(page)).toHaveValue("scripted");
  await button(region(page, "Setup"), "Use").click();
  await expect(chosen(page)).toHaveValue("browser");
});

test("a model is not blamed, and not deleted, when the host sends a page in place of llama.cpp @extended", async ({
  page,
}) => {
  const files = pageFiles("dist/page");
  let isBroken = true;
  const host = createServer((request, response) =>
    isBroken && /wllama.*\.wasm$/.test(request.url)
      ? response.writeHead(200, { "content-type": "text/html" }).end("<!doctype html>")
      : files(request, response),
  );

  await page.goto(`${await listening(host)}/#/playground/weather`);
  await importFile(page, "tiny.gguf", tinyModel());
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("The code that runs a model could not be");
  await page.keyboard.press("Escape");

  isBroken = false;
  await button(page, "Run a model here").first().click();
  await button(row(page), "Use").click();
  await expect(chosen(page)).toHaveValue("browser");
});

test("a second tab cannot write a download that is under way, and a model that it deletes is missed @extended", async ({
  page,
  context,
}) => {
  const host = await downloadHeldAtOneMegabyte(page);
  await expect(row(page)).toContainText("1 MB of");

  const other = await context.newPage();
  await open(other, "weather");
  await button(other, "Run a model here").click();
  await button(row(other), "Resume").click();
  await expect(modelDialog(other)).toContainText("tiny is being stored, perhaps by another tab");

  host.holdAt = undefined;
  host.drop();
  await expect(modelDialog(page)).toBeHidden();
  await button(other, "Delete tiny").click();
  await button(other.getByRole("dialog", { name: "Delete tiny" }), "Delete").click();
  await expect(row(other)).toBeHidden();

  await run(page, "Failed");
  await expect(turns(page)).toContainText("tiny is not stored in this browser");
});

test("two files with one name are both kept, under names that tell them apart @extended", async ({ page }) => {
  await open(page, "weather");
  await importModel(page);
  await importModel(page, { takesTools: false });
  await button(page, "Models in this browser").click();

  await expect(row(page, "tiny")).toContainText("Stored");
  await expect(row(page, "tiny (2)")).toContainText("In use");
});

const WHOLE = tinyModel();
const BAD_FILES = [
  ["a page saved under a model's name", "tiny.gguf", "<!doctype html>", "tiny.gguf is not a GGUF file"],
  ["an empty file", "tiny.gguf", "", "tiny.gguf is not a GGUF file"],
  ["a file cut in its header", "tiny.gguf", WHOLE.subarray(0, 2000), "tiny is cut short or damaged"],
  ["a file cut in its weights", "tiny.gguf", WHOLE.subarray(0, -100), "tiny is cut short or damaged"],
  ["an unknown architecture", "tiny.gguf", tinyModel({ architecture: "nosuch" }), /cannot run tiny.*nosuch/],
  ["one part of a split model", "tiny-00001-of-00002.gguf", WHOLE, "one part of a split model"],
];

test("a file or an address that gives no model is refused with its cause, and leaves the models as they were @extended", async ({
  page,
}) => {
  await openScenario(page, { tools: [] });
  await importModel(page, {}, "good");

  for (const [what, name, bytes, message] of BAD_FILES) {
    await importFile(page, name, bytes);
    await expect(page.getByRole("dialog").getByRole("alert"), what).toContainText(message);
    await page.keyboard.press("Escape");
  }

  await expectAnswer(page);
  await button(page, "Models in this browser").click();
  await expect(modelDialog(page).getByRole("listitem").filter({ hasText: "Stored" })).toHaveText([/^good/]);

  await modelDialog(page)
    .getByLabel("address of any GGUF file")
    .fill((await fileHost(Buffer.from("<!doctype html>"))).url);
  await button(modelDialog(page), "Download").click();
  await expect(modelDialog(page).getByRole("alert")).toContainText("did not give a GGUF file");
  await expect(row(page)).toBeHidden();
});

test("too little storage is named @extended", async ({ page, context, baseURL }) => {
  await open(page, "weather");
  const devTools = await context.newCDPSession(page);
  await devTools.send("Storage.overrideQuotaForOrigin", { origin: new URL(baseURL).origin, quotaSize: 2e6 });

  await importFile(page, "tiny.gguf", LARGE);
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("There is no room to store tiny");
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  const keptOfLlama = (page) =>
    page.evaluate(async () => {
      const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return kept.flat().filter(({ url }) => url.includes("llama")).length;
    });

  test("llama.cpp is kept only once a model is chosen, and then both outlast an update and work offline @extended", async ({
    page,
  }) => {
    const host = await staticHost();
    await page.goto(host.url);
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    expect(await keptOfLlama(page)).toBe(0);

    await importModel(page);
    await expect.poll(() => keptOfLlama(page)).toBe(2);
    await importFile(page, "scenario.json", JSON.stringify({ task: "Say hello.", tools: [] }));
    await expectOwnScenario(page);

    host.update = "next";
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await expect.poll(() => keptOfLlama(page)).toBe(4);

    host.server.close().closeAllConnections();
    await page.reload();
    await expectAnswer(page);
  });
});
