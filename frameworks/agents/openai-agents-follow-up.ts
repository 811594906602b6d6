// A conversation in the OpenAI Agents SDK that the server keeps. The task goes on from a greeting, by its id.

import { Agent, run, setTracingDisabled } from "@openai/agents";
import { getOrderTool, refundTool } from "./openai-agents-tools.js";
import { system, task } from "./shop.js";

setTracingDisabled(true);

const agent = new Agent({ name: "Help desk", model: "gpt-5", instructions: system, tools: [getOrderTool, refundTool] });

const greeting = await run(agent, "Hello.");
const result = await run(agent, task, { previousResponseId: greeting.lastResponseId });
console.log(result.finalOutput);
