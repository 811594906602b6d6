// The build on a plain static host: in a folder, with no headers, on plain http, with files missing, or with no network.

import { createServer } from "node:http";
import { listening } from "./support/model";
import { button, expectAccessible, open, region, run, runCommand, status, tab } from "./support/page";
import { staticHost } from "./support/static-host";
import { expect, test } from "./support/test";
import { OTHER_MACHINE } from "./support/web-server";

/** A service worker is ready only once it has fetched and stored the whole build. */
const CACHING = { timeout: 40_000 };

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("it runs at once, is isolated after a reload, keeps a run going through an update, and works offline", async ({
    page,
  }) => {
    const host = await staticHost();
    await page.goto(`${host.url}#/playground/approval`);
    await page.getByLabel("Speed").selectOption({ label: "Instant" });
    await run(page, "Waiting");
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);

    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), CACHING).toBe("activated");
    await page.reload();
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);

    host.update = "next";
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state), CACHING)
      .toBe("installed");
    await button(page, "Approve").click();
    await button(page, "Deny").click();
    await expect(status(page)).toContainText("Finished");

    host.server.close().closeAllConnections();
    await page.goto(`${host.url}#/playground/slug-bug`);
    await page.reload();
    await run(page);
    await tab(page, "Terminal");
    await runCommand(page, "ls src");
    await expect(page.getByRole("log")).toContainText("letters.ts");
  });
});

test.describe(() => {
  test.use({ ownWindow: true });

  test("the policy keeps inline script out of the page, and the sandbox's Worker off the network", async ({ page }) => {
    const other = await listening(
      createServer((_request, response) => response.writeHead(200, { "access-control-allow-origin": "*" }).end()),
    );
    const reaches = (url) =>
      fetch(url).then(
        () => true,
        () => false,
      );

    await page.goto("./");
    await page.evaluate(() =>
      document.body.append(Object.assign(document.createElement("script"), { text: "window.hit = 1" })),
    );
    await expect.poll(() => page.workers().length).toBe(2);

    const workerNamed = (name) => page.workers().find((worker) => worker.url().includes(name));
    expect(await page.evaluate(() => window.hit)).toBeUndefined();
    expect(
      await Promise.all(
        [page, workerNamed("/sandbox-"), workerNamed("/main-")].map((realm) => realm.evaluate(reaches, other)),
      ),
    ).toEqual([false, false, true]);
  });
});

test("on plain http from another machine, it says in both languages what is needed, and offers nothing to press", async ({
  page,
  faults,
}) => {
  const url = `${(await staticHost()).url.replace("127.0.0.1", OTHER_MACHINE)}#/learn`;
  await page.goto(url);

  await expect(page.getByRole("heading")).toHaveText([/needs HTTPS or localhost/, /需要 HTTPS 或 localhost/]);
  await expect(page.getByRole("link").first()).toHaveAttribute("href", url.replace("http:", "https:"));
  await expect(page.getByRole("button")).toHaveCount(0);
  await expectAccessible(page);
  expect(faults.splice(0).filter((fault) => !fault.includes(`http://${OTHER_MACHINE}:`))).toEqual([]);
});

test.describe(() => {
  test.use({ ownWindow: true });

  test("a sandbox names a file that it lacks, works once that is back, and does not blame the tests for a broken VM @extended", async ({
    page,
  }) => {
    const host = Object.assign(await staticHost(), { missing: "/sandbox-browser-" });
    await page.goto(`${host.url}#/playground/slug-bug`);
    await tab(page, "Terminal");

    for (const [missing, output] of [
      ["/sandbox-browser-", /stopped unexpectedly: its script did not load/],
      [".wasm", /stopped unexpectedly: \S+\.wasm did not load: .*404/],
      ["/run-shell-", /stopped unexpectedly: .*run-shell-/],
      [undefined, /letters\.ts/],
    ]) {
      host.missing = missing;
      await runCommand(page, "ls src");
      await expect(page.getByRole("log")).toContainText(output);
    }

    for (const worker of page.workers())
      await worker.evaluate(() => void (WebAssembly.instantiate = () => Promise.reject(new RangeError("No room."))));
    await runCommand(page, "npm test");

    await expect(page.getByRole("log")).toContainText(
      /npm testThe sandbox stopped unexpectedly: its VM could not be restored: No room\.$/,
    );
  });
});

test("it asks for persistent storage when work is first saved, and not again after a reload @extended", async ({
  page,
}) => {
  const timesAsked = () => page.evaluate(() => Number(sessionStorage.asked ?? 0));
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
      return false;
    };
  });

  await open(page, "greeting");
  await tab(page, "Files");
  expect(await timesAsked()).toBe(0);

  await run(page);
  await expect.poll(timesAsked).toBe(1);

  await page.reload();
  await expect(status(page)).toContainText("Finished");
  await region(page, "Setup").getByLabel("Task").fill("Is it raining?");
  await run(page);
  expect(await timesAsked()).toBe(1);
});
