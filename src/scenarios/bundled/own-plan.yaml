title: Your own planner
description: A loop that you can edit asks for a plan, draws it, and runs the steps that are ready side by side.
zh:
  title: 你自己的规划器
  description: 一个可以修改的循环：先索取计划并画出来，再并行执行已经就绪的步骤。
loop: custom
code: |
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
task: Do the shop and the warehouse together have enough lamps for an order of 20?
files:
  shop.txt: "lamps: 8\n"
  warehouse.txt: "lamps: 15\n"
tools: [view_file]
# Calls that are made side by side get their replies in the order in which the code made them.
script:
  - say: |
      [{ "id": "shop", "title": "Count the shop's lamps", "dependsOn": [] },
       { "id": "warehouse", "title": "Count the warehouse's lamps", "dependsOn": [] },
       { "id": "sum", "title": "Add them up", "dependsOn": ["shop", "warehouse"] }]
  - calls: [{ tool: view_file, args: { path: shop.txt } }]
  - calls: [{ tool: view_file, args: { path: warehouse.txt } }]
  - say: The shop has 8 lamps.
  - say: The warehouse has 15 lamps.
  - say: There are 23 lamps in all.
  - say: Yes. Together they have **23 lamps**, which leaves 3.
expect:
  stopReason: final_answer
  answerContains: 23 lamps
  called: [{ tool: view_file, outputContains: "15" }]
