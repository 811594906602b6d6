// What the client's own `fetch` must do: stop when told to, and follow no redirect.

import { createServer } from "node:http";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { liveModel } from "./model";
import { addressOf } from "./server.fixture";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

const REQUEST = { purpose: "turn", expects: "calls", tools: [], sources: [] };
const FIRST_WORD = {
  chat: { choices: [{ delta: { content: "Well" } }] },
  responses: { type: "response.output_text.delta", item_id: "a", delta: "Well" },
  anthropic: { type: "content_block_start", index: 0, content_block: { type: "text", text: "Well" } },
};

function complete(connection, { signal = new AbortController().signal, onDraft = () => {} } = {}) {
  const call = { lane: "", index: 0, signal, onDraft, onRetry() {}, onWire() {} };
  return liveModel({ model: "m", ...connection }, "key", { retries: 0 }).complete(REQUEST, call);
}

describe.each(Object.keys(FIRST_WORD))("over %s, after a garbage collection in mid-stream", (api) => {
  async function stalled({ idleSeconds = 120, afterCollection = (_stopper) => {} }) {
    let closed;
    const baseUrl = await addressOf(
      createServer((_request, response) => {
        closed = new Promise((resolve) => response.on("close", resolve));
        response.writeHead(200, { "content-type": "text/event-stream" });
        response.write(`data: ${JSON.stringify(FIRST_WORD[api])}\n\n`);
      }),
    );

    const stopper = new AbortController();
    // A weak reference holds until the task that made it has ended.
    const onDraft = () =>
      setImmediate(() => {
        collectGarbage();
        afterCollection(stopper);
      });

    const error = await complete({ baseUrl, api, idleSeconds }, { signal: stopper.signal, onDraft }).catch((it) => it);
    await closed;
    return error.problem.code;
  }

  test("cancelling closes the connection", async () => {
    expect(await stalled({ afterCollection: (stopper) => stopper.abort() })).toBe("model_stream_cut");
  });

  test("silence ends the call", async () => {
    expect(await stalled({ idleSeconds: 1 })).toBe("model_idle");
  });
});

test.each([301, 302, 303, 307, 308])("a %i is named, and not followed", async (status) => {
  const paths = [];
  const baseUrl = await addressOf(
    createServer((request, response) => {
      paths.push(request.url);
      response.writeHead(status, { location: "/elsewhere" }).end();
    }),
  );

  await expect(complete({ baseUrl, api: "chat" })).rejects.toMatchObject({ problem: { code: "model_redirected" } });
  expect(paths).toEqual(["/v1/chat/completions"]);
});
