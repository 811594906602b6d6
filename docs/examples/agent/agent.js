import OpenAI from "openai";

const TOOLS = {
  get_order: ({ id }) => `Order ${id} was lost.`,
  refund: ({ id }) => `Order ${id} is refunded.`,
};
const parameters = { type: "object", properties: { id: { type: "string" } } };
const tools = Object.keys(TOOLS).map((name) => ({ type: "function", function: { name, parameters } }));

export async function answer(question, openai = new OpenAI()) {
  const messages = [
    { role: "system", content: "You handle orders. Refund a lost one." },
    { role: "user", content: question },
  ];

  for (;;) {
    const { choices } = await openai.chat.completions.create({ model: "gpt-5-mini", messages, tools });
    const { message } = choices[0];
    if (!message.tool_calls?.length) return message.content;

    messages.push(message);
    for (const { id, function: call } of message.tool_calls)
      messages.push({ role: "tool", tool_call_id: id, content: TOOLS[call.name](JSON.parse(call.arguments)) });
  }
}
