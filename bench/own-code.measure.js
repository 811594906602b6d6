// What users' own code costs: a turn of their loop, and a call of their tool or hook. Every sandbox is warm.

import { expect, test } from "vitest";
import { importBundled } from "./bundled.js";
import { elapsed, NOOP, quantile, repeat, scenarioOf } from "./workload.js";

const TURNS = 100;
const { runOwnCode } = await importBundled("bench/run-own-code.js");

async function millisecondsEach(scenario, count) {
  const once = () =>
    elapsed(async () => {
      const events = await runOwnCode(scenario);
      expect(events.filter(({ type, message }) => type === "tool.finished" && !message.isError)).toHaveLength(count);
    });

  await repeat(2, once);
  return Number((quantile(await repeat(9, once)) / count).toFixed(2));
}

test("milliseconds for each turn or call", async () => {
  const withTool = (tool, more) => scenarioOf(TURNS, { tools: [{ ...NOOP, ...tool }], ...more });
  const workloads = {
    "a built-in loop's turn": scenarioOf(TURNS),
    "an own loop's turn": scenarioOf(TURNS, { loop: "custom" }),
    "the same, with results of 2 kB": withTool({ result: "word ".repeat(400) }, { loop: "custom" }),
    "a turn with a code tool": withTool({ code: "return 'ok';" }),
    "a turn with a tool that keeps state": withTool({ code: "return (state.n = (state.n ?? 0) + 1);" }),
    "a turn with a hook": scenarioOf(TURNS, { hooks: { beforeToolCall: "return {};" } }),
  };

  const rows = {};
  for (const [name, scenario] of Object.entries(workloads))
    rows[name] = { ms: await millisecondsEach(scenario, TURNS) };
  console.table(rows);
});
