// What `loopglass record` adds to an agent's wait, and how its recording grows. The upstream is a mock on loopback.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readRunFile } from "../src/formats/run-file";
import { ask, converse, opening, scriptOf } from "./outside-agent.js";
import { startMock, startRecord, temporary } from "./servers.js";
import { quantile, repeat } from "./workload.js";

/** Sends every request both ways, and changes which goes first every other turn. */
async function startPair(script) {
  const out = temporary("run.json");
  const direct = await startMock(script);
  const servers = { direct, recorded: await startRecord(await startMock(script), out) };
  const pairs = [];

  async function send(messages) {
    const pair = {};
    const ways = pairs.length % 4 < 2 ? ["direct", "recorded"] : ["recorded", "direct"];
    for (const way of ways) pair[way] = await ask(servers[way], "chat", messages);

    expect(pair.direct).toMatchObject({ content: pair.recorded.content, calls: pair.recorded.calls });
    pairs.push(pair);
    return pair.recorded;
  }

  return { out, pairs, send };
}

function summaryOf(pairs) {
  const at = (way, field, share) =>
    quantile(
      pairs.map((pair) => pair[way][field]),
      share,
    );
  const both = (field, share) => ["direct", "recorded"].map((way) => at(way, field, share).toFixed(1)).join(" → ");

  return {
    "request, kB": (at("direct", "bytes") / 1000).toFixed(1),
    "first token, median": both("firstTokenMs", 0.5),
    "first token, p95": both("firstTokenMs", 0.95),
    "whole reply, median": both("wholeMs", 0.5),
  };
}

function bytesATurn(path, turns) {
  const text = readFileSync(path, "utf8");
  expect(readRunFile(text).events.filter(({ type }) => type === "model.replied")).toHaveLength(turns);

  return Math.round(Buffer.byteLength(text) / turns);
}

test.each([0, 100])("the first token with %i turns of history, in ms, direct → recorded", async (earlier) => {
  const script = scriptOf(2);
  const { pairs, send } = await startPair(script);
  await repeat(150, () => converse(script, opening(earlier), send));

  console.table({ [`${earlier} turns of history`]: summaryOf(pairs.slice(100)) });
});

test("one recording of 1,000 turns", async () => {
  const script = scriptOf(1000);
  const { out, pairs, send } = await startPair(script);
  const sizes = {};

  await converse(script, opening(), async (messages, turn) => {
    const reply = await send(messages);
    if (turn === 99 || turn === 999) sizes[`at ${turn + 1}`] = bytesATurn(out, turn + 1);

    return reply;
  });

  console.table({ "turns 101 to 200": summaryOf(pairs.slice(100, 200)), "901 to 1,000": summaryOf(pairs.slice(900)) });
  console.table({ "bytes a turn": sizes });
});
