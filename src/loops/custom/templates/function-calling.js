export default async function ({ task, system, history, model, tools }) {
  const messages = [{ role: "system", content: system }, ...history];
  messages.push({ role: "user", content: task });

  while (true) {
    const reply = await model({ messages, tools: tools.list });
    messages.push(reply);
    if (!reply.tool_calls) return reply.content;

    for (const call of reply.tool_calls) {
      const content = await tools.call(call);
      messages.push({ role: "tool", tool_call_id: call.id, content });
    }
  }
}
