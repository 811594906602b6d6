// What a browser may keep of the served page.

import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { pageFiles } from "./page-server";

test("an asset is kept for good, but neither the page that names it nor the lack of one", async () => {
  const folder = mkdtempSync(join(tmpdir(), "loopglass-page-"));
  mkdirSync(join(folder, "assets"));
  for (const file of ["index.html", "assets/index-12345678.js"]) writeFileSync(join(folder, file), "");

  const server = createServer(pageFiles(folder)).listen(0, "127.0.0.1");
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });
  await once(server, "listening");

  const cachingOf = async (path) =>
    (await fetch(`http://127.0.0.1:${server.address().port}${path}`)).headers.get("cache-control");

  expect(await cachingOf("/assets/index-12345678.js")).toBe("max-age=31536000, immutable");
  expect(await cachingOf("/")).toBe("no-cache");
  expect(await cachingOf("/assets/gone-12345678.js")).toBeNull();
});
