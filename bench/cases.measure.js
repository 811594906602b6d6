// How the command line's processor time grows with the number of cases. It runs the built program.

import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "../src/cli/listen";
import { createMockServer } from "../src/gateway/server.fixture";

/** The process's own account as it exits, which takes in its threads and leaves out the server. */
const REPORTER = "data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.cpuUsage())))";

const experiment = {
  scenarios: [{ task: "Is {{n}} even?", tools: [], expect: { answerContains: "{{parity}}", answerMatches: "^It" } }],
  cases: "cases.csv",
  variants: [{ name: "Plain" }, { name: "Careful", system: "Think of {{n}} with care." }],
};

async function secondsFor(count, baseUrl) {
  const folder = mkdtempSync(join(tmpdir(), "loopglass-bench-"));
  const path = (name) => join(folder, name);
  onTestFinished(() => rmSync(folder, { recursive: true }));

  const rows = Array.from({ length: count }, (_, n) => `${n},${n % 2 ? "odd" : "even"}`);
  writeFileSync(path("cases.csv"), ["n,parity", ...rows].join("\n"));
  writeFileSync(path("e.json"), JSON.stringify(experiment));

  const { stdout, stderr } = await promisify(execFile)(process.execPath, [
    ...["--import", REPORTER, "dist/cli/main.js", "experiment", path("e.json")],
    ...["--base-url", baseUrl, "--model", "m", "--out", path("out.jsonl"), "--csv", path("out.csv")],
  ]);
  expect(stdout).toContain(`${count / 2}/${count}`);

  const { user, system } = JSON.parse(stderr.trim().split("\n").at(-1));
  return (user + system) / 1e6;
}

test("an experiment of two variants on 500 and 5,000 cases", async () => {
  const message = { role: "assistant", content: "It is even.", calls: [] };
  const server = createMockServer(() => ({ message, truncated: false }));
  const baseUrl = `${await listen(server, 0)}/v1`;
  onTestFinished(() => server.close().closeAllConnections());

  const few = await secondsFor(500, baseUrl);
  const many = await secondsFor(5000, baseUrl);

  console.table({
    "user + system seconds": { 500: few.toFixed(2), 5000: many.toFixed(2), ratio: (many / few).toFixed(1) },
  });
});
