// Finds a Chromium for the browser tests. Without one they fail and say what to run; they are never skipped.

import { existsSync } from "node:fs";
import { findProgram, installPackages, isRootOnDebian } from "./system.js";

/** Chromium without the browser's own windows, which takes less CPU. Debian's package has the program's name. */
const HEADLESS_SHELL = "chromium-headless-shell";
const PROGRAM_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", HEADLESS_SHELL];

export async function requireChromium() {
  const path = await findChromium();
  if (path) return path;

  throw new Error(
    "The browser tests need Chromium. Install it with:\n\n  npx playwright install --with-deps chromium\n\n" +
      "Or set CHROMIUM_PATH to a Chromium or Chrome that you already have.",
  );
}

/** The headless shell if there is one, and no other was chosen. */
export async function requireTestChromium() {
  return (!process.env.CHROMIUM_PATH && findProgram(HEADLESS_SHELL)) || requireChromium();
}

export async function ensureChromium() {
  if (!process.env.CHROMIUM_PATH && !findProgram(HEADLESS_SHELL) && isRootOnDebian()) installPackages([HEADLESS_SHELL]);

  await requireTestChromium();
}

async function findChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH is ${chosen}, but there is no such file.`);
  if (chosen) return chosen;

  // Imported late: the bootstrap loads this file before anything is installed.
  const { chromium } = await import("@playwright/test");
  return [...PROGRAM_NAMES.map(findProgram), chromium.executablePath()].find((path) => path && existsSync(path));
}
