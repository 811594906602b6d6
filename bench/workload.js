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

/** The template's loop, except that it forgets its oldest turn once it holds as many as 1,000 tokens would. */
const TRIMMING_LOOP = `export default async function ({ task, system, model, tools }) {
  const messages = [{ role: "system", content: system }, { role: "user", content: task }];

  while (true) {
    if (messages.length > 160) messages.splice(2, 2);

    const reply = await model({ messages, tools: tools.list });
    messages.push(reply);
    if (!reply.tool_calls) return reply.content;

    for (const call of reply.tool_calls) {
      messages.push({ role: "tool", tool_call_id: call.id, content: await tools.call(call) });
    }
  }
}`;

/** For any loop, with a context budget that keeps its requests from growing. A plan has one step, for all the turns. */
export function trimmedScenarioOf(turns, loop) {
  const { script, limits, ...rest } = scenarioOf(turns, { loop });
  const scenario = { ...rest, script, limits: { ...limits, contextTokens: 1000 } };
  const create = { create: { steps: [{ id: "a", title: "Work" }] } };

  switch (loop) {
    case "custom":
      return { ...scenario, code: TRIMMING_LOOP };
    case "plan-execute":
      return { ...scenario, planner: [create], lanes: { a: script }, script: [{ say: "Done." }] };
    case "harness": {
      const verdicts = script.slice(2).map(() => ({ evaluate: {} }));
      const last = { evaluate: { completed: true, evidence: [`call_${turns}_1`] } };
      return { ...scenario, planner: [create, ...verdicts, last] };
    }
    default:
      return scenario;
  }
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
