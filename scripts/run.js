// Runs a program in this terminal, and throws if it fails.

import { spawnSync } from "node:child_process";

export function run(program, args, options = {}) {
  const { status, signal, error } = spawnSync(program, args, { stdio: "inherit", ...options });
  if (status === 0) return;

  const reason = error?.message ?? (signal ? `stopped by ${signal}` : `exit status ${status}`);
  throw new Error(`\`${[program, ...args].join(" ")}\` failed: ${reason}.`);
}

export function npm(...args) {
  // On Windows npm is a batch file, which only a shell can start.
  run("npm", args, { shell: process.platform === "win32" });
}
