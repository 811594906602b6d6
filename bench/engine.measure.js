// CPU and bytes a turn, against peers and as a run grows.

import { expect, test } from "vitest";
import { importBundled } from "./bundled.js";
import { enginesWith } from "./engines.js";
import { quantile, repeat, scenarioOf } from "./workload.js";

const { runInMemory } = await importBundled("bench/run-in-memory.js");

async function microsecondsATurn(turns, work, rounds) {
  const samples = await repeat(rounds, async () => {
    const before = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / turns;
  });

  return Math.round(quantile(samples));
}

test("CPU a turn at 1,000 turns", async () => {
  const rows = {};
  for (const [name, run] of Object.entries(enginesWith(runInMemory))) {
    expect(await run(100)).toBe(100);
    rows[name] = { "µs a turn": await microsecondsATurn(1000, () => run(1000), name.startsWith("Lang") ? 1 : 7) };
  }

  console.table(rows);
});

function planned(turns, loop) {
  const { script, ...scenario } = scenarioOf(turns, { loop });
  const create = { create: { steps: [{ id: "a", title: "Work" }] } };
  if (loop === "plan-execute")
    return { ...scenario, planner: [create], lanes: { a: script }, script: [{ say: "Done." }] };
  if (loop !== "harness") return { ...scenario, script };

  const verdicts = script.slice(2).map(() => ({ evaluate: {} }));
  return {
    ...scenario,
    script,
    planner: [create, ...verdicts, { evaluate: { completed: true, evidence: ["call_1_1"] } }],
  };
}

test("time and bytes a turn from 100 to 10,000 turns, with trimming at 1,000 tokens", async () => {
  const rows = {};
  for (const loop of ["function-calling", "react", "coding", "plan-execute", "harness"]) {
    rows[loop] = {};
    for (const turns of [10_000, 100]) {
      const scenario = planned(turns, loop);
      scenario.limits.contextTokens = 1000;
      const events = await runInMemory(scenario);

      expect(events.filter(({ type }) => type === "tool.finished")).toHaveLength(turns);
      const asOften = async () => void (await repeat(10_000 / turns, () => runInMemory(scenario).then(() => {})));
      rows[loop][`µs at ${turns}`] = await microsecondsATurn(10_000, asOften, 3);
      rows[loop][`bytes at ${turns}`] = Math.round(JSON.stringify(events).length / turns);
    }
  }

  console.table(rows);
});
