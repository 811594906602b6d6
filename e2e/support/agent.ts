// The manual's example agent, and a gateway for it.

import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "./test";

export const AGENT = ["--", process.execPath, "ask.js"];

/** A copy of the example that a test may change, in a folder of its own. */
export function exampleFolder() {
  const folder = test.info().outputPath("agent");
  cpSync("docs/examples/agent", folder, { recursive: true });
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"));

  const read = (name) => readFileSync(join(folder, name), "utf8");
  const edit = (name, before, after) => writeFileSync(join(folder, name), read(name).replace(before, after));
  return { cwd: folder, read, edit };
}

const running = new Set();

export function endGateways() {
  for (const child of running) child.kill();
  running.clear();
}

/** Starts `mock` or `record` on a free port, and resolves once it has printed its addresses. */
export async function gateway([command, ...args], { cwd, env = {} }) {
  const child = spawn(process.execPath, [resolve("dist/cli/main.js"), command, "--port", "0", ...args], {
    cwd,
    env: { ...process.env, OPENAI_API_KEY: "", ANTHROPIC_API_KEY: "", ...env },
  });
  running.add(child);

  const output = { stdout: "", stderr: "" };
  for (const name of Object.keys(output)) child[name].on("data", (chunk) => (output[name] += chunk));
  const ended = once(child, "close").then(([code]) => ({ code, ...output }));

  const addresses = () => (output.stdout + output.stderr).match(/http:\S+/g) ?? [];
  await expect.poll(() => addresses().length, { intervals: [25] }).toBeGreaterThan(1);

  const [url, link] = addresses();
  return { url, link, child, ended, output };
}
