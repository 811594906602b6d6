// An agent in Anthropic's SDK, with its tool runner. The server keeps the history, in a thread.

import Anthropic from "@anthropic-ai/sdk";
import { betaZodTool } from "@anthropic-ai/sdk/helpers/beta/zod";
import { z } from "zod";
import { getOrder, refund, stream, system, task } from "./shop.js";

const client = new Anthropic();
const inputSchema = z.object({ id: z.string() });

const request = {
  model: "claude-sonnet-4-6",
  max_tokens: 1024,
  system,
  messages: [{ role: "user" as const, content: task }],
  tools: [
    betaZodTool({ name: "get_order", description: "Look an order up.", inputSchema, run: ({ id }) => getOrder(id) }),
    betaZodTool({ name: "refund", description: "Refund an order in full.", inputSchema, run: ({ id }) => refund(id) }),
  ],
};

if (stream) {
  for await (const reply of client.beta.messages.toolRunner({ ...request, stream: true }))
    await reply.on("text", (text) => process.stdout.write(text)).finalMessage();
} else {
  const { content } = await client.beta.messages.toolRunner(request);
  for (const block of content) if (block.type === "text") console.log(block.text);
}
