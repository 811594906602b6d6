// The one workload that every engine gets: a model that answers at once, and one call a turn to a tool that does nothing.

export const NOOP = { name: "noop", description: "Does nothing", parameters: { type: "object", properties: {} } };

export function scenarioOf(turns, more = {}) {
  const script = [...Array.from({ length: turns }, () => ({ calls: [{ tool: "noop" }] })), { say: "Done." }];
  return {
    task: "Go.",
    tools: [{ ...NOOP, result: "ok" }],
    script,
    limits: { maxSteps: turns + 1, maxToolCalls: turns },
    ...more,
  };
}

export function quantile(values, share = 0.5) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export async function repeat(count, work) {
  const values = [];
  while (values.length < count) values.push(await work());
  return values;
}

export async function elapsed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}
