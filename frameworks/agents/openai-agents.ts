// An agent in the OpenAI Agents SDK.

import { Agent, run, setOpenAIAPI, setTracingDisabled } from "@openai/agents";
import { getOrderTool, refundTool } from "./openai-agents-tools.js";
import { api, stream, system, task } from "./shop.js";

// Traces go to OpenAI, whatever OPENAI_BASE_URL says.
setTracingDisabled(true);
if (api === "chat") setOpenAIAPI("chat_completions");

const agent = new Agent({ name: "Help desk", model: "gpt-5", instructions: system, tools: [getOrderTool, refundTool] });

if (stream) {
  const result = await run(agent, task, { stream: true });
  for await (const text of result.toTextStream()) process.stdout.write(text);
  await result.completed;
} else {
  const result = await run(agent, task);
  console.log(result.finalOutput);
}
