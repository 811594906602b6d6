// An agent in Vercel's AI SDK. On Responses, it sends earlier items back as `item_reference`.

import { anthropic } from "@ai-sdk/anthropic";
import { openai } from "@ai-sdk/openai";
import { tool, ToolLoopAgent, type LanguageModel } from "ai";
import { z } from "zod";
import { api, getOrder, refund, stream, system, task } from "./shop.js";

const models: Record<string, LanguageModel> = {
  chat: openai.chat("gpt-5"),
  responses: openai("gpt-5"),
  anthropic: anthropic("claude-sonnet-4-6"),
};
const inputSchema = z.object({ id: z.string() });

const agent = new ToolLoopAgent({
  model: models[api],
  instructions: system,
  tools: {
    get_order: tool({ description: "Look an order up.", inputSchema, execute: ({ id }) => getOrder(id) }),
    refund: tool({ description: "Refund an order in full.", inputSchema, execute: ({ id }) => refund(id) }),
  },
});

if (stream) {
  const result = await agent.stream({ prompt: task });
  for await (const text of result.textStream) process.stdout.write(text);
} else {
  const result = await agent.generate({ prompt: task });
  console.log(result.text);
}
