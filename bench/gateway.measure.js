// The processor time that `loopglass mock` spends on a conversation, beside aimock's and as it stands for long.

import { test } from "vitest";
import { ask, converse, opening, scriptOf } from "./outside-agent.js";
import { startAimock, startMock } from "./servers.js";
import { repeat } from "./workload.js";

const ROUNDS = 20;
/** A server's code goes on being compiled for its first few thousand requests. */
const WARM_ROUNDS = 10;

/** `count` is how many conversations make a round. */
const WORKLOADS = {
  short: { turns: 2, earlier: 0, count: 400 },
  "100 turns of history": { turns: 2, earlier: 100, count: 150 },
  "runs for 100 turns": { turns: 100, earlier: 0, count: 3 },
};

async function msAConversation(server, api, { turns, earlier, count }) {
  const script = scriptOf(turns);
  const before = await server.cpuMs();
  await repeat(count, () => converse(script, opening(earlier), (messages) => ask(server, api, messages)));

  return ((await server.cpuMs()) - before) / count;
}

async function compare(api, workload) {
  const script = scriptOf(workload.turns);
  const servers = [await startMock(script), await startAimock(script)];
  const rounds = await repeat(WARM_ROUNDS + ROUNDS, async () => ({
    ours: await msAConversation(servers[0], api, workload),
    theirs: await msAConversation(servers[1], api, workload),
  }));
  await Promise.all(servers.map(({ stop }) => stop()));

  // A full collection of garbage falls in few rounds and costs much, so a median would leave it out by chance.
  const meanOf = (side) => rounds.slice(WARM_ROUNDS).reduce((sum, round) => sum + round[side], 0) / ROUNDS;
  const [ours, theirs] = [meanOf("ours"), meanOf("theirs")];

  return { "Loopglass, ms": ours.toFixed(2), "aimock, ms": theirs.toFixed(2), ratio: (ours / theirs).toFixed(2) };
}

test.each(["chat", "responses", "anthropic"])("server CPU a conversation on %s", async (api) => {
  const rows = {};
  for (const [name, workload] of Object.entries(WORKLOADS)) rows[`${api}, ${name}`] = await compare(api, workload);

  console.table(rows);
});

test("a standing mock over 20,000 short conversations", async () => {
  const server = await startMock(scriptOf(2));
  const megabytes = (bytes) => Math.round(bytes / 1e6);
  const rows = {};

  for (let served = 0, count = 2500; served <= 20_000; served += count) {
    const ms = served > 0 ? await msAConversation(server, "chat", { ...WORKLOADS.short, count }) : 0;
    const { heapUsed, rss } = await server.memory();
    rows[served] = { "ms a conversation": ms.toFixed(2), "heap, MB": megabytes(heapUsed), "RSS, MB": megabytes(rss) };
  }

  console.table(rows);
});
