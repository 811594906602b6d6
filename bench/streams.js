// Long replies in each protocol, a server on loopback that sends them, and how the growth of their cost is reported.

import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { listen } from "../src/cli/listen";
import { dataEvent } from "../src/protocols/sse";
import { quantile } from "./workload.js";

const ROUNDS = 5;
const PACE_MS = 5;

/** Prose with a paragraph every 40 words. */
export const wordsOf = (count) => Array.from({ length: count }, (_, at) => (at % 40 === 39 ? "end.\n\n" : "word "));

const chunk = (delta, finish = null) => ({
  id: "chatcmpl-1",
  object: "chat.completion.chunk",
  choices: [{ index: 0, delta, finish_reason: finish }],
});

const inChat = (words, deltaOf) => [...words.map((word) => chunk(deltaOf(word))), chunk({}, "stop"), "[DONE]"];
const asArguments = (words) => ['{"text":"', ...words.map((word) => JSON.stringify(word).slice(1, -1)), '"}'];
const callWith = (fields) => ({ tool_calls: [{ index: 0, id: "a", function: fields }] });

const inResponses = (item, type, pieces) => [
  { type: "response.output_item.added", item },
  ...pieces.map((delta) => ({ type: `response.${type}.delta`, delta })),
  { type: "response.completed", response: {} },
];

const inAnthropic = (block, field, pieces) => [
  { type: "content_block_start", index: 0, content_block: block },
  ...pieces.map((piece) => ({ type: "content_block_delta", index: 0, delta: { [field]: piece } })),
  { type: "message_delta", delta: { stop_reason: "end_turn" } },
];

/** By protocol, each part of a reply that can grow. Each gives the events that carry these words. */
export const SHAPES = {
  chat: {
    text: (words) => inChat(words, (content) => ({ content })),
    reasoning: (words) => inChat(words, (reasoning) => ({ reasoning })),
    "reasoning, with its details": (words) =>
      inChat(words, (text) => ({ reasoning: text, reasoning_details: [{ type: "reasoning.encrypted", data: text }] })),
    arguments: (words) => inChat(asArguments(words), (piece) => callWith({ name: "echo", arguments: piece })),
  },
  responses: {
    text: (words) => inResponses({ type: "message" }, "output_text", words),
    reasoning: (words) => inResponses({ type: "reasoning" }, "reasoning_text", words),
    arguments: (words) =>
      inResponses({ type: "function_call", name: "echo" }, "function_call_arguments", asArguments(words)),
  },
  anthropic: {
    text: (words) => inAnthropic({ type: "text" }, "text", words),
    reasoning: (words) => inAnthropic({ type: "thinking" }, "thinking", words),
    arguments: (words) => inAnthropic({ type: "tool_use", name: "echo" }, "partial_json", asArguments(words)),
  },
};

/** Every request gets the events that `load` was last given: `atOnce` of them every 5 ms, or else all without a pause. */
export async function streamServer() {
  let batches = [];

  const server = createServer(async (request, response) => {
    await once(request.resume(), "end");
    response.setHeader("access-control-allow-origin", "*").setHeader("access-control-allow-headers", "*");
    if (request.method !== "POST") return void response.end();

    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const [at, batch] of batches.entries()) {
      if (at > 0) await sleep(PACE_MS);
      response.write(batch);
    }
    response.end();
  });
  onTestFinished(() => server.close().closeAllConnections());

  function load(events, atOnce = events.length) {
    batches = Array.from({ length: Math.ceil(events.length / atOnce) }, (_, at) => {
      const batch = events.slice(at * atOnce, (at + 1) * atOnce);
      return Buffer.from(batch.map(dataEvent).join(""));
    });
  }

  return { baseUrl: `${await listen(server, 0)}/v1`, load };
}

/**
 * `cpuMs` measures a reply of a given size. Each round takes the three sizes in turn, after one call to warm up. What a
 * reply of size 1 costs is the fixed cost, which flatters the plain ratio, so the ratio is also given without it.
 */
export async function growthOf([small, large], cpuMs) {
  const rounds = [];
  await cpuMs(small);

  while (rounds.length < ROUNDS)
    rounds.push({ fixed: await cpuMs(1), small: await cpuMs(small), large: await cpuMs(large) });

  const all = (name) => rounds.map((round) => round[name]);
  const beyondFixed = (name) => quantile(all(name)) - quantile(all("fixed"));
  const ratios = rounds.map((round) => round.large / round.small);

  return {
    "fixed, ms": spreadOf(all("fixed"), 0),
    "small, ms": spreadOf(all("small"), 0),
    "large, ms": spreadOf(all("large"), 0),
    ratio: spreadOf(ratios, 1),
    "less the fixed cost": (beyondFixed("large") / beyondFixed("small")).toFixed(1),
  };
}

/** The median, and the range. */
function spreadOf(values, digits) {
  const [median, least, most] = [0.5, 0, 1].map((share) => quantile(values, share).toFixed(digits));
  return `${median} (${least}–${most})`;
}
