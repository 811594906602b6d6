// Runs the built command line.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { text } from "node:stream/consumers";

/** For a test that acts on the process. The options are those of `spawn`. */
export function start(args, options = {}) {
  const child = spawn(process.execPath, [resolve("dist/cli/main.js"), ...args], {
    env: { ...process.env, OPENAI_API_KEY: "", ANTHROPIC_API_KEY: "" },
    ...options,
  });
  const outputs = [child.stdout, child.stderr].map((stream) => (stream ? text(stream) : ""));
  const ended = Promise.all([once(child, "close"), ...outputs]);

  return { child, ended: ended.then(([[code], stdout, stderr]) => ({ code, stdout, stderr })) };
}

export function loopglass(...args): Promise<{ code: number; stdout: string; stderr: string }> {
  return start(args).ended;
}
