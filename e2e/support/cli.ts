// Runs the built command line.

import { execFile } from "node:child_process";
import { resolve } from "node:path";

export function loopglass(...args): Promise<{ code: number; stdout: string; stderr: string }> {
  return new Promise((done) =>
    execFile(
      process.execPath,
      [resolve("dist/cli/main.js"), ...args],
      { env: { ...process.env, OPENAI_API_KEY: "" } },
      (error, stdout, stderr) => done({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );
}
