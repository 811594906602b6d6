title: Your own loop
description: The loop is code that you can edit. It runs its calls side by side, and gives up after three rounds.
zh:
  title: 你自己的循环
  description: 循环本身就是可以修改的代码。它并行执行工具调用，三轮之后就放弃。
loop: custom
code: |
  export default async function ({ task, system, history, model, tools }) {
    const messages = [{ role: "system", content: system }, ...history];
    messages.push({ role: "user", content: task });

    for (let round = 1; round <= 3; round++) {
      const reply = await model({ messages, tools: tools.list });
      messages.push(reply);
      if (!reply.tool_calls) return reply.content;

      console.log(`Round ${round} calls:`, reply.tool_calls.length);
      messages.push(...(await Promise.all(reply.tool_calls.map(run))));
    }
    return "I could not find that out in three rounds.";

    async function run(call) {
      const content = await tools.call(call);
      return { role: "tool", tool_call_id: call.id, content };
    }
  }
task: Which is cheaper for two people to Lyon, the train or the coach, and by how much?
tools:
  - name: get_fare
    description: One person's fare to Lyon in euros, from a small built-in table
    parameters: { type: object, properties: { by: { enum: [train, coach] } }, required: [by] }
    code: "return { train: 64, coach: 27 }[args.by];"
  - name: multiply
    description: Multiplies two numbers
    parameters: { type: object, properties: { a: { type: number }, b: { type: number } }, required: [a, b] }
    code: return args.a * args.b;
script:
  - say: I need both fares.
    calls: [{ tool: get_fare, args: { by: train } }, { tool: get_fare, args: { by: coach } }]
  - say: The coach saves 37 euros for each person.
    calls: [{ tool: multiply, args: { a: 37, b: 2 } }]
  - say: The coach is cheaper, by **74 euros** for two.
expect:
  stopReason: final_answer
  answerContains: "74"
  called: [{ tool: multiply, outputContains: "74" }]
