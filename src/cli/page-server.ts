// An HTTP server for the built page, with the isolation headers on every response.

import { existsSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { headersFor } from "../web/headers";
import { ProblemError } from "../core/problem";

import { problem } from "./cli-problems";

export function createPageServer(folder: string): Server {
  if (!existsSync(join(folder, "index.html"))) throw new ProblemError(problem("page_not_built", { folder }));

  // `dev` looks each file up when it is asked for and has browsers revalidate, so a rebuild needs no restart.
  const sendFile = sirv(folder, { dev: true, etag: true });

  return createServer((request, response) => {
    for (const [name, value] of Object.entries(headersFor(request.url ?? ""))) response.setHeader(name, value);
    sendFile(request, response);
  });
}
