// Addresses that carry credentials, and addresses that lead to something other than a model server.

import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "../../cli/listen";
import { play } from "../../runner/run.fixture";
import { listModels } from "./diagnose";
import { liveModel } from "./model";

const STREAM = `data: ${JSON.stringify({ choices: [{ delta: { content: "Hi.", reasoning: "Hm" }, finish_reason: "stop" }] })}\n\n`;
const PAGE = "\n<!doctype html><title>Bad Gateway</title><p>Sorry";

async function serving(status, type, bodyFor) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    response.writeHead(status, { "content-type": type }).end(bodyFor(request));
  });
  onTestFinished(() => server.close().closeAllConnections());

  return { requests, origin: await listen(server, 0) };
}

const connectionTo = (baseUrl) => ({ baseUrl, model: "m", api: "chat" as const });
const runAt = (baseUrl) => play({}, { model: liveModel(connectionTo(baseUrl), "", { firstWaitMs: 1 }) });
const withCredentials = (origin) => `${origin.replace("//", "//me:open%40sesame@")}/v1/?api-version=1&key=sesame+1%2F`;

test("a login and a query reach the server as typed, and stay out of the journal", async () => {
  const { origin, requests } = await serving(200, "text/event-stream", () => STREAM);
  const { answer, view } = await runAt(withCredentials(origin));

  expect([answer, requests[0].url, requests[0].headers.authorization]).toEqual([
    "Hi.",
    "/v1/chat/completions?api-version=1&key=sesame+1%2F",
    `Basic ${btoa("me:open@sesame")}`,
  ]);
  expect(view.turns.turns[0].ending.wire.baseUrl).toBe(`${origin}/v1/?api-version=1`);
  expect(JSON.stringify(view.events)).not.toContain("sesame");
});

test.each([
  [307, "model_redirected"],
  [401, "model_bad_key"],
  [404, "model_no_endpoint"],
  [500, "model_busy"],
])("a %i that repeats the credentials is recorded without them", async (status, code) => {
  const repeat = ({ url, headers }) => `${url} ${decodeURIComponent(url)} ${headers.authorization} open@sesame`;
  const { problem, view } = await runAt(withCredentials((await serving(status, "text/plain", repeat)).origin));

  expect(problem.code).toBe(code);
  expect(JSON.stringify(view.events)).not.toMatch(/sesame|Basic \w/);
});

test("an invalid address is named without its key", async () => {
  expect((await runAt("me:sesame@localhost/v1?key=sesame")).problem.params).toEqual({ url: "localhost/v1" });
});

test.each([200, 404, 405, 501])(
  "a web page with status %i is named at once, by a run and by a listing",
  async (status) => {
    const { origin, requests } = await serving(status, "text/html", () => PAGE);
    const problem = { code: "model_web_page", params: { url: origin, status, reason: "Bad Gateway: Sorry" } };

    expect(await runAt(origin)).toMatchObject({ problem });
    expect(requests).toHaveLength(1);
    await expect(listModels(connectionTo(origin), "", undefined)).rejects.toMatchObject({ problem });
  },
);

test("a proxy's error page is retried, and named by its title and text", async () => {
  const { origin, requests } = await serving(502, "text/html", () => PAGE);

  expect((await runAt(origin)).problem.params).toEqual({ status: 502, reason: "Bad Gateway: Sorry" });
  expect(requests).toHaveLength(5);
});

test("a stream that is labelled as HTML is still read", async () => {
  expect((await runAt((await serving(200, "text/html", () => STREAM)).origin)).answer).toBe("Hi.");
});
