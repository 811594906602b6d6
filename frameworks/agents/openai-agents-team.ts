// Three agents in the OpenAI Agents SDK. The help desk uses the clerk as a tool, and then hands off to the cashier.

import { Agent, run, setOpenAIAPI, setTracingDisabled } from "@openai/agents";
import { getOrderTool, refundTool } from "./openai-agents-tools.js";
import { api, system, task } from "./shop.js";

setTracingDisabled(true);
if (api === "chat") setOpenAIAPI("chat_completions");

const model = "gpt-5";
const clerk = new Agent({ name: "clerk", model, instructions: "You are the clerk.", tools: [getOrderTool] });
const cashier = new Agent({ name: "cashier", model, instructions: "You are the cashier.", tools: [refundTool] });

const desk = new Agent({
  name: "Help desk",
  model,
  instructions: system,
  tools: [clerk.asTool({ toolName: "ask_clerk", toolDescription: "Ask the clerk about an order." })],
  handoffs: [cashier],
});

const result = await run(desk, task);
console.log(result.finalOutput);
