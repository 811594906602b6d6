// The build on a plain static host: in a folder, with no headers, and then with no network.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";
import { listening } from "./support/model";
import { button, run, status, tab } from "./support/page";
import { expect, test } from "./support/test";

test.use({ serviceWorkers: "allow" });

async function staticHost() {
  const files = sirv("dist/page", { dev: true });
  const host = { update: "" };

  const server = createServer((request, response) => {
    if (!request.url.startsWith("/some/folder/")) return response.writeHead(404).end();

    request.url = request.url.slice("/some/folder".length);
    if (request.url !== "/service-worker.js") return files(request, response);
    response
      .writeHead(200, { "content-type": "text/javascript" })
      .end(readFileSync("dist/page/service-worker.js", "utf8").replace('"version":"', `"version":"${host.update}`));
  });

  return Object.assign(host, { server, url: `${await listening(server)}/some/folder/` });
}

test("it runs at once, is isolated after a reload, keeps a run going through an update, and works offline", async ({
  page,
}) => {
  const host = await staticHost();
  await page.goto(`${host.url}#/playground/approval`);
  await page.getByLabel("Speed").selectOption({ label: "Instant" });
  await run(page, "Waiting");
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);

  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  await page.reload();
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);

  host.update = "next";
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe("installed");
  await button(page, "Approve").click();
  await button(page, "Deny").click();
  await expect(status(page)).toContainText("Finished");

  host.server.close().closeAllConnections();
  await page.goto(`${host.url}#/playground/slug-bug`);
  await page.reload();
  await run(page);
  await tab(page, "Terminal");
  await page.getByLabel("Command").fill("ls src");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log")).toContainText("letters.ts");
});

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
