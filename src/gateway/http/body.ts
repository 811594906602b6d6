// Reads the body of a request, up to a limit.

import type { IncomingMessage, ServerResponse } from "node:http";

/** Anthropic takes 32 MB in a request, and OpenAI 50. */
export const BODY_LIMIT_MB = 64;
const BODY_LIMIT = BODY_LIMIT_MB * 2 ** 20;

function declaresTooMuch({ headers }: IncomingMessage): boolean {
  return Number(headers["content-length"]) > BODY_LIMIT;
}

/** Resolves to nothing as soon as the body is beyond the limit. The rest is read and dropped, so that the client hears why. */
export function bodyOf(request: IncomingMessage): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = declaresTooMuch(request) ? Infinity : 0;

    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= BODY_LIMIT) return void chunks.push(chunk);

      chunks.length = 0;
      resolve(undefined);
    });
    request.on("end", () => resolve(chunks.length === 1 ? chunks[0] : Buffer.concat(chunks)));
    request.on("error", reject);
  });
}

export function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

/** Whether the client went before it had the whole response. */
export function hasLeft(response: ServerResponse): boolean {
  return response.closed && !response.writableFinished;
}

/** Aborts once the client has left. A signal is costly to make, so this is only for a call that has to wait. */
export function departureOf(response: ServerResponse): AbortSignal {
  const controller = new AbortController();
  const check = (): void => void (hasLeft(response) && controller.abort());

  check();
  response.once("close", check);
  return controller.signal;
}
