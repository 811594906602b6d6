// Servers on loopback that send exactly what a test tells them to.

import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { listen } from "../../cli/listen";
import { createSource } from "../../core/request";
import { echo, play } from "../../runner/run.fixture";
import { liveModel } from "./model";

export async function addressOf(server) {
  onTestFinished(() => server.close().closeAllConnections());
  return `${await listen(server, 0)}/v1`;
}

export const chunk = (delta, finish = null) => ({ choices: [{ delta, finish_reason: finish }] });
export const fragment = (call) => chunk({ tool_calls: [call] });
export const says = (content) => [chunk({ content }, "stop")];

export const refuses =
  (status, body, headers = {}) =>
  (response) =>
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));

export const MEGABYTE = "x".repeat(2 ** 20);

/** A response that goes on until its connection is `closed`. */
export function endless(opening, repeated, status = 200) {
  let onClose;
  const closed = new Promise((resolve) => (onClose = resolve));
  const bytes = Buffer.from(repeated);

  function respond(response) {
    const fill = () => {
      while (response.write(bytes));
    };

    response.writeHead(status, { "content-type": "text/event-stream" }).write(opening);
    response.on("drain", fill).on("close", onClose);
    fill();
  }

  return { respond, closed };
}

/** Each reply is a list of events, or a function that writes the response. The last one repeats. */
export async function serving(replies) {
  const bodies = [];
  const heads = [];
  const server = createServer(async (request, response) => {
    heads.push({ url: request.url, ...request.headers });
    bodies.push(JSON.parse((await text(request)) || "null"));

    const reply = replies[Math.min(bodies.length, replies.length) - 1];
    if (typeof reply === "function") return reply(response);
    response
      .writeHead(200, { "content-type": "text/event-stream" })
      .end(reply.map((event) => `: ping\n\ndata: ${JSON.stringify(event)}\n\n`).join(""));
  });

  return { baseUrl: await addressOf(server), bodies, heads };
}

/** Runs a scenario that has the echo tool. Waits are a five-hundredth of their real length. */
export async function against(replies, { key = undefined, scenario = {}, ...connection } = {}) {
  const { baseUrl, ...received } = await serving(replies);
  const model = liveModel({ baseUrl, model: "m", api: "chat", ...connection }, key, { firstWaitMs: 1 });
  const run = await play({ tools: [echo], ...scenario }, { model });

  return { ...run, ...received, retries: run.view.turns.turns.flatMap(({ retries }) => retries) };
}

export function requestOf(messages, more = {}) {
  const sources = messages.map((message, at) => createSource({ key: `${at}`, kind: "input", priority: 1, message }));
  return { purpose: "turn", expects: "calls", tools: [], sources, ...more };
}

export function callOf(listeners = {}) {
  const { signal } = new AbortController();
  return { lane: "", index: 0, signal, onDraft() {}, onRetry() {}, onWire() {}, ...listeners };
}

/** Makes one model call with this history, and gives every body that it sent. */
export async function bodiesFor(messages, replies, connection = {}) {
  const { baseUrl, bodies } = await serving(replies);
  await liveModel({ baseUrl, model: "m", api: "chat", ...connection }).complete(requestOf(messages), callOf());

  return bodies;
}

export const user = (content) => ({ role: "user", content });
export const reply = (content, ...ids) => ({
  role: "assistant",
  content,
  calls: ids.map((id) => ({ id, name: "echo", arguments: "{}" })),
});
export const result = (callId, content = "ok") => ({ role: "tool", callId, name: "echo", content, isError: false });
