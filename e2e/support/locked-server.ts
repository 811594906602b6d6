// A model server on loopback that refuses every request without its key.

import { createServer } from "node:http";
import { createMockServer } from "../../src/gateway/server.fixture";
import { listening } from "./model";

export async function lockedServer(key, respond) {
  const mock = createMockServer(respond);
  const refused = [];
  const server = createServer((request, response) => {
    if (request.method === "OPTIONS" || request.headers.authorization === `Bearer ${key}`)
      return mock.emit("request", request, response);

    refused.push(request);
    response.writeHead(401, { "access-control-allow-origin": "*", "content-type": "application/json" });
    response.end('{ "error": { "message": "No such key." } }');
  });

  return { refused, url: `${await listening(server)}/v1` };
}
