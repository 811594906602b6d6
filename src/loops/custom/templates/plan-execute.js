const PLANNER = `Split the task into steps. Reply with JSON alone:
[{ "id": "a", "title": "What to do", "dependsOn": [] }]`;

export default async function ({ task, system, model, tools, plan }) {
  const written = await converse(PLANNER, task);
  const steps = JSON.parse(/\[[^]*\]/.exec(written)?.[0] ?? written);
  const isDone = (id) => steps.some((s) => s.id === id && s.status === "done");
  const isReady = (step) => !step.status && (step.dependsOn ?? []).every(isDone);

  while (steps.some((step) => !step.status)) {
    const ready = steps.filter(isReady);
    if (ready.length === 0) throw new Error("No step can start.");

    for (const step of ready) step.status = "active";
    plan(steps);
    await Promise.all(ready.map(execute));
  }
  return converse(system, `${progress()}\nNow answer the task.`);

  async function execute(step) {
    const request = `${progress()}\nDo only this: ${step.title}`;
    step.outcome = await converse(system, request, tools.list);
    step.status = "done";
    plan(steps);
  }

  function progress() {
    const done = steps.filter((step) => step.status === "done");
    return [task, ...done.map((s) => `${s.title}: ${s.outcome}`)].join("\n");
  }

  async function converse(prompt, request, offered) {
    const messages = [{ role: "system", content: prompt }];
    messages.push({ role: "user", content: request });

    while (true) {
      const reply = await model({ messages, tools: offered });
      messages.push(reply);
      if (!reply.tool_calls) return reply.content;

      for (const call of reply.tool_calls) {
        const content = await tools.call(call);
        messages.push({ role: "tool", tool_call_id: call.id, content });
      }
    }
  }
}
