// CPU and bytes a turn, against peers and as a run grows.

import { afterAll, describe, test } from "vitest";
import { bundledUrl } from "./bundled.js";
import { comparePairs, startContestant } from "./pairs.js";
import { trimmedScenarioOf } from "./workload.js";

const LOOPGLASS = { engine: "Loopglass", bundle: await bundledUrl("bench/run-own-code.js") };

describe("CPU a turn at 1,000 turns", () => {
  const rows = {};
  afterAll(() => console.table(rows));

  // The slow ones get fewer pairs, since no noise could close the gap.
  test.for([
    { engine: "pi-agent-core, bare stream", runs: 10, warmUps: 3, pairs: 11 },
    { engine: "pi-agent-core, faux provider", runs: 2, warmUps: 3, pairs: 5 },
    { engine: "ai", runs: 1, warmUps: 1, pairs: 3 },
    { engine: "LangGraph, MemorySaver", runs: 1, warmUps: 0, pairs: 1 },
  ])("against $engine", async ({ engine, runs, ...rounds }) => {
    const ours = await startContestant({ ...LOOPGLASS, turns: 1000, runs });
    const theirs = await startContestant({ engine, turns: 1000, runs });
    const { a, b, ...ratio } = await comparePairs(ours, theirs, rounds);

    rows[engine] = { "Loopglass, µs": a, "peer, µs": b, ...ratio };
  });

  test("against pi's bare stream, in a process's first run", async () => {
    const first = (work) => async () => (await startContestant({ ...work, turns: 1000, runs: 1 }))();
    const pi = { engine: "pi-agent-core, bare stream" };
    const { a, b, ...ratio } = await comparePairs(first(LOOPGLASS), first(pi), { warmUps: 0, pairs: 5 });

    rows[`${pi.engine}, first run`] = { "Loopglass, µs": a, "peer, µs": b, ...ratio };
  });
});

describe("time and bytes a turn from 100 to 10,000 turns, with trimming at 1,000 tokens", () => {
  const rows = {};
  afterAll(() => console.table(rows));

  async function bytesATurn(turns, loop) {
    const { runOwnCode } = await import(LOOPGLASS.bundle);
    const events = await runOwnCode(trimmedScenarioOf(turns, loop));

    return Math.round(events.reduce((sum, event) => sum + Buffer.byteLength(JSON.stringify(event)), 0) / turns);
  }

  // A sample is 10,000 turns at either length. An own loop's turns are slow, so its short runs make up 2,000.
  test.for([
    { loop: "function-calling", runs: 100, warmUps: 2, pairs: 9 },
    { loop: "react", runs: 100, warmUps: 2, pairs: 9 },
    { loop: "coding", runs: 100, warmUps: 2, pairs: 9 },
    { loop: "plan-execute", runs: 100, warmUps: 2, pairs: 9 },
    { loop: "harness", runs: 100, warmUps: 1, pairs: 3 },
    { loop: "custom", runs: 20, warmUps: 1, pairs: 3 },
  ])("$loop", async ({ loop, runs, ...rounds }) => {
    const long = await startContestant({ ...LOOPGLASS, loop, turns: 10_000, runs: 1 });
    const short = await startContestant({ ...LOOPGLASS, loop, turns: 100, runs });
    const { a, b, ...ratio } = await comparePairs(long, short, rounds);

    rows[loop] = {
      "µs at 100": b,
      "µs at 10,000": a,
      ...ratio,
      "bytes at 100": await bytesATurn(100, loop),
      "bytes at 10,000": await bytesATurn(10_000, loop),
    };
  });
});
