// Finds a Chromium for the browser tests. Without one they fail and say what to run; they are never skipped.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { run } from "./run.js";

const PROGRAM_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

export async function requireChromium() {
  const path = await findChromium();
  if (path) return path;

  throw new Error(
    "The browser tests need Chromium. Install it with:\n\n  npx playwright install --with-deps chromium\n\n" +
      "Or set CHROMIUM_PATH to a Chromium or Chrome that you already have.",
  );
}

/** Root on Debian is a container or a CI machine, where installing a package surprises nobody. */
export async function ensureChromium() {
  if (!(await findChromium()) && isRootOnDebian()) {
    console.log("No Chromium found. Installing Debian's chromium package for the browser tests.");
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    run("apt-get", ["update", "-qq"], { env });
    run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", "chromium"], { env });
  }

  await requireChromium();
}

async function findChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH is ${chosen}, but there is no such file.`);
  if (chosen) return chosen;

  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const onPath = PROGRAM_NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));

  // Imported late: the bootstrap loads this file before anything is installed.
  const { chromium } = await import("@playwright/test");
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

function isRootOnDebian() {
  const release = "/etc/os-release";
  // Ubuntu has /etc/debian_version too, but its chromium package is only a pointer to a snap.
  return process.getuid?.() === 0 && existsSync(release) && /^ID=debian$/m.test(readFileSync(release, "utf8"));
}
