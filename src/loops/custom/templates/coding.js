export default async function ({ task, system, history, model, tools, testsPass, note }) {
  const messages = [{ role: "system", content: system }, ...history];
  messages.push({ role: "user", content: task });

  while (true) {
    const reply = await model({ messages, tools: tools.list });
    messages.push(reply);

    for (const call of reply.tool_calls ?? []) {
      const content = await tools.call(call);
      messages.push({ role: "tool", tool_call_id: call.id, content });
    }
    if (reply.tool_calls) continue;

    // The guard: only tests that passed on these very files count.
    if (testsPass()) return reply.content;
    note("The answer was refused.");
    messages.push({ role: "user", content: "Make run_tests pass first." });
  }
}
