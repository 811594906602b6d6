// Installs the packed package outside the checkout, and checks that it runs a scenario and serves the page.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const folder = mkdtempSync(join(tmpdir(), "loopglass-package-"));
const program = join(folder, "node_modules/.bin/loopglass");
let server;

try {
  execFileSync("npm", ["pack", "--pack-destination", folder], { stdio: "pipe" });
  execFileSync("npm", ["install", "--offline", "--prefix", folder, join(folder, readdirSync(folder)[0])], {
    stdio: "pipe",
  });
  execFileSync(program, ["check", "cart-total"], { cwd: folder, stdio: "inherit" });

  server = spawn(program, ["--port", "0"], { cwd: folder });
  const [url] = String(await once(server.stdout, "data")).match(/http\S+/);
  const response = await fetch(url);

  assert.match(await response.text(), /<title>Loopglass/);
  assert.equal(response.headers.get("cross-origin-embedder-policy"), "require-corp");
} finally {
  server?.kill();
  rmSync(folder, { recursive: true });
}
