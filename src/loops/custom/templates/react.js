export default async function ({ task, system, history, model, tools }) {
  const list = tools.list.map((tool) => JSON.stringify(tool.function));
  const prompt = [system, "Your tools:", ...list, FORMAT].join("\n");
  const messages = [{ role: "system", content: prompt }, ...history];
  messages.push({ role: "user", content: task });

  while (true) {
    const reply = await model({ messages, stop: ["\nObservation:"] });
    const { text, tool, input, answer } = parse(reply.content);
    messages.push({ role: "assistant", content: text });
    if (answer) return answer;

    const result = tool ? await tools.call(tool, input) : FORMAT;
    messages.push({ role: "user", content: `Observation: ${result}` });
  }
}

const FORMAT = `To use a tool, write these lines and stop:
Thought: what you will do next
Action: the tool's name
Action Input: its arguments, as JSON
Once you know enough, write this instead:
Final Answer: your answer`;

function parse(reply) {
  // Only a tool may give an observation, and an answer must wait for it.
  const [text] = reply.split(/\nObservation:|(?<=^Action:[^]*)\nFinal Answer:/m);
  const action = /^Action:(.+)\s+Action Input:([^]*)/m.exec(text);
  if (action) return { text, tool: action[1].trim(), input: action[2].trim() };

  return { text, answer: /^Final Answer:([^]*)/m.exec(text)?.[1].trim() };
}
