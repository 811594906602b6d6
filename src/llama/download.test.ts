// Downloads from a server on loopback that drops connections, ignores ranges or changes its file.

import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "../cli/listen";
import { download } from "./download";

const OVERLAP = 65_536;

const bytesOf = (length, seed = 0) => Buffer.from(Uint8Array.from({ length }, (_, at) => (at + seed) % 251));
const FILE = bytesOf(300_000);

function fileInMemory(start) {
  const file = {
    bytes: start,
    getSize: () => file.bytes.length,
    read: (into, { at }) => file.bytes.copy(into, 0, at),
    write(bytes) {
      file.bytes = Buffer.concat([file.bytes, bytes]);
      return bytes.length;
    },
    truncate: (size) => (file.bytes = file.bytes.subarray(0, size)),
  };
  return file;
}

const serves =
  (bytes, dropAt = undefined) =>
  (start, response) => {
    if (start >= bytes.length) return response.writeHead(416).end();

    response.writeHead(206, { "content-length": bytes.length - start });
    if (dropAt === undefined) response.end(bytes.subarray(start));
    else response.write(bytes.subarray(start, dropAt), () => response.socket.end());
  };

/** Each answer serves one request, and the last one repeats. `have` is the part of FILE that came earlier. */
async function downloadFrom(answers, { have = 0, onProgress = () => {}, signal = new AbortController().signal } = {}) {
  const starts = [];
  const server = createServer((request, response) => {
    starts.push(Number(/\d+/.exec(request.headers.range)[0]));
    answers[Math.min(starts.length, answers.length) - 1](starts.at(-1), response);
  });
  onTestFinished(() => server.close().closeAllConnections());

  const url = new URL(`${await listen(server, 0)}/model.gguf`);
  const file = fileInMemory(FILE.subarray(0, have));
  let size = have ? FILE.length : undefined;

  const job = { url, file, signal, size: () => size, onSize: async (told) => void (size = told), onProgress };
  const error = await download(job, [1, 1]).catch((thrown) => thrown);
  return { failure: error?.problem ?? error, starts, holds: (bytes) => file.bytes.equals(bytes) };
}

test("it outlasts any number of drops, as long as each attempt brings something", async () => {
  const drops = [100_000, 150_000, 200_000, 250_000];
  const { failure, starts, holds } = await downloadFrom([...drops.map((at) => serves(FILE, at)), serves(FILE)]);

  expect(failure).toBeUndefined();
  expect(starts).toEqual([0, ...drops.map((at) => at - OVERLAP)]);
  expect(holds(FILE)).toBe(true);
});

test("it gives up on a server that brings nothing new, and keeps what came", async () => {
  const { failure, starts, holds } = await downloadFrom([serves(FILE, 100_000)]);

  expect(failure.code).toBe("model_download_dropped");
  expect(starts).toHaveLength(3);
  expect(holds(FILE.subarray(0, 100_000))).toBe(true);
});

test.each([
  ["other bytes", bytesOf(300_000, 1)],
  ["another size", bytesOf(310_000)],
  ["too few bytes for the range", bytesOf(1000)],
])("a file that now has %s is fetched afresh, and never joined to the old one", async (_change, changed) => {
  const { failure, starts, holds } = await downloadFrom([serves(changed)], { have: 200_000 });

  expect(failure).toBeUndefined();
  expect(starts).toEqual([200_000 - OVERLAP, 0]);
  expect(holds(changed)).toBe(true);
});

test.each([
  ["with its length", (_start, response) => response.end(FILE)],
  ["with no length", (_start, response) => response.write(FILE, () => response.end())],
])("a server that ignores the range and sends the whole file %s gives the right file", async (_how, answer) => {
  const { failure, holds } = await downloadFrom([answer], { have: 200_000 });

  expect(failure).toBeUndefined();
  expect(holds(FILE)).toBe(true);
});

test("a part that is shorter than was asked for is not taken for the end", async () => {
  const firstPart = (_start, response) =>
    response.writeHead(206, { "content-range": "bytes 0-99999/300000" }).end(FILE.subarray(0, 100_000));

  expect((await downloadFrom([firstPart, serves(FILE)])).holds(FILE)).toBe(true);
});

test("a refusal names its status, is not repeated, and keeps what came before", async () => {
  const refuses = (_start, response) => response.writeHead(403).end("Forbidden");
  const { failure, starts, holds } = await downloadFrom([refuses], { have: 1000 });

  expect(failure).toMatchObject({ code: "model_download_refused", params: { status: 403 } });
  expect(starts).toHaveLength(1);
  expect(holds(FILE.subarray(0, 1000))).toBe(true);
});

test("a server that never answers is reported at once", async () => {
  const { failure, starts } = await downloadFrom([(_start, response) => response.destroy()]);

  expect(failure.code).toBe("model_download_unreached");
  expect(starts).toHaveLength(1);
});

test("a cancel ends it without another attempt", async () => {
  const cancelling = new AbortController();
  const { failure, starts } = await downloadFrom([serves(FILE, 100_000)], {
    signal: cancelling.signal,
    onProgress: () => cancelling.abort(),
  });

  expect(failure.name).toBe("AbortError");
  expect(starts).toHaveLength(1);
});
