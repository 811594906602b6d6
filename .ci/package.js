// Installs the packed package outside the checkout, and checks its command line, its page and its library.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const TYPED_USE = `import { mock, run, type Report } from "loopglass";

const report: Report = await run("cart-total");
if (report.status !== "completed") throw new Error(report.problem?.message);

// @ts-expect-error A scenario is a name or an object.
export const wrong = () => mock(1);
`;

const folder = mkdtempSync(join(tmpdir(), "loopglass-package-"));
const program = join(folder, "node_modules/.bin/loopglass");
let server;

/** The manual's own test, under both runners, and a use of the types that needs no other package. */
function checkLibrary() {
  const node = (...args) => execFileSync(process.execPath, args, { cwd: folder, stdio: "inherit" });
  const write = (name, text) => writeFileSync(join(folder, name), text);

  cpSync("docs/examples/agent", folder, { recursive: true });
  write("package.json", '{ "type": "module" }');
  for (const name of ["openai", "vitest"])
    symlinkSync(resolve("node_modules", name), join(folder, "node_modules", name));
  node("--test", "refund.test.js");

  write("vitest.spec.js", readFileSync("docs/examples/agent/refund.test.js", "utf8").replace("node:test", "vitest"));
  node("node_modules/vitest/vitest.mjs", "run", "vitest.spec.js");

  write("typed.ts", TYPED_USE);
  node(resolve("node_modules/typescript/bin/tsc"), "--strict", "--module", "nodenext", "typed.ts");
  node("typed.js");
}

try {
  execFileSync("npm", ["pack", "--pack-destination", folder], { stdio: "pipe" });
  execFileSync("npm", ["install", "--offline", "--prefix", folder, join(folder, readdirSync(folder)[0])], {
    stdio: "pipe",
  });
  execFileSync(program, ["check", "cart-total"], { cwd: folder, stdio: "inherit" });
  checkLibrary();

  server = spawn(program, ["--port", "0"], { cwd: folder });
  const [url] = String(await once(server.stdout, "data")).match(/http\S+/);
  const response = await fetch(url);

  assert.match(await response.text(), /<title>Loopglass/);
  assert.equal(response.headers.get("cross-origin-embedder-policy"), "require-corp");
} finally {
  server?.kill();
  rmSync(folder, { recursive: true });
}
