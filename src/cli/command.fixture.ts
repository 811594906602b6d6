// Runs the command line in this process, one command at a time. What needs a process of its own is in e2e/cli*.spec.ts.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { runProgram } from "./program";

const NO_KEYS = { OPENAI_API_KEY: "", ANTHROPIC_API_KEY: "" };
/** A command listens for these for as long as its process lives. */
const PROCESS_EVENTS = ["SIGINT", "SIGTERM", "SIGHUP", "exit"];

export const loopglass = (...args) => withKeys({}, ...args);
export const jsonFrom = async (...args) => JSON.parse((await loopglass(...args, "--json")).stdout);

export async function withKeys(keys, ...args) {
  const streams = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, "write").mockReturnValue(true));
  const listening = new Set(PROCESS_EVENTS.flatMap((name) => process.listeners(name)));
  for (const [name, key] of Object.entries({ ...NO_KEYS, ...keys })) vi.stubEnv(name, key);

  try {
    await runProgram(args);
    const [stdout, stderr] = streams.map(({ mock }) => mock.calls.map(([text]) => text).join(""));
    return { code: process.exitCode ?? 0, stdout, stderr };
  } finally {
    process.exitCode = undefined;
    vi.unstubAllEnvs();
    for (const stream of streams) stream.mockRestore();
    for (const name of PROCESS_EVENTS)
      for (const listener of process.listeners(name)) if (!listening.has(listener)) process.off(name, listener);
  }
}

let folder;

/** In a folder that lasts as long as the test. */
export function pathOf(name) {
  if (!folder) {
    folder = mkdtempSync(join(tmpdir(), "loopglass-cli-"));
    onTestFinished(() => {
      rmSync(folder, { recursive: true });
      folder = undefined;
    });
  }

  return join(folder, name);
}

export function file(name, value) {
  mkdirSync(dirname(pathOf(name)), { recursive: true });
  writeFileSync(pathOf(name), typeof value === "string" ? value : JSON.stringify(value));
  return pathOf(name);
}
