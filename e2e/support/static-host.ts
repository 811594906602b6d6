// The build on a plain static host, in a folder and with no headers. A test can update it, or take a file away.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";
import { listening } from "./model";

export async function staticHost() {
  const files = sirv("dist/page", { dev: true });
  const host = { update: "", missing: undefined };

  const server = createServer((request, response) => {
    const isMissing = host.missing && request.url.includes(host.missing);
    if (isMissing || !request.url.startsWith("/some/folder/")) return response.writeHead(404).end();

    request.url = request.url.slice("/some/folder".length);
    if (request.url !== "/service-worker.js") return files(request, response);
    response
      .writeHead(200, { "content-type": "text/javascript" })
      .end(readFileSync("dist/page/service-worker.js", "utf8").replace('"version":"', `"version":"${host.update}`));
  });

  return Object.assign(host, { server, url: `${await listening(server)}/some/folder/` });
}
