// Serves the built page, with the isolation headers on every response.

import { existsSync } from "node:fs";
import type { RequestListener, ServerResponse } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { headersFor } from "../web/headers";
import { ProblemError } from "../core/problem";

import { problem } from "./cli-problems";

export function requirePage(): void {
  const folder = pageFolder();
  if (!existsSync(join(folder, "index.html"))) throw new ProblemError(problem("page_not_built", { folder }));
}

export function pageFiles(folder = pageFolder()): RequestListener {
  // `dev` looks each file up when it is asked for and has browsers revalidate, so a rebuild needs no restart.
  const sendFile = sirv(folder, { dev: true, etag: true, setHeaders: cacheAssets });

  return (request, response) => {
    for (const [name, value] of Object.entries(headersFor(request.url ?? ""))) response.setHeader(name, value);
    sendFile(request, response);
  };
}

/** An asset's name has the hash of its contents, so a browser need never ask for it again. */
function cacheAssets(response: ServerResponse, path: string): void {
  if (path.startsWith("/assets/")) response.setHeader("Cache-Control", "max-age=31536000, immutable");
}

/** The bundle runs from dist/cli, beside dist/page. */
function pageFolder(): string {
  return fileURLToPath(new URL(/* @vite-ignore */ "../page", import.meta.url));
}
