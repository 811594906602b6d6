// An agent in Anthropic's SDK, with a loop of its own.

import Anthropic from "@anthropic-ai/sdk";
import { getOrder, refund, stream, system, task } from "./shop.js";

const client = new Anthropic();
const work: Record<string, (id: string) => string> = { get_order: getOrder, refund };
const schema = { type: "object" as const, properties: { id: { type: "string" } }, required: ["id"] };

const tools: Anthropic.Tool[] = [
  { name: "get_order", description: "Look an order up.", input_schema: schema },
  { name: "refund", description: "Refund an order in full.", input_schema: schema },
];
const messages: Anthropic.MessageParam[] = [{ role: "user", content: task }];

function resultOf({ id, name, input }: Anthropic.ToolUseBlock): Anthropic.ToolResultBlockParam {
  return { type: "tool_result", tool_use_id: id, content: work[name]((input as { id: string }).id) };
}

while (true) {
  const request = { model: "claude-sonnet-4-6", max_tokens: 1024, system, tools, messages };
  const reply = await (stream ? client.messages.stream(request).finalMessage() : client.messages.create(request));

  messages.push({ role: "assistant", content: reply.content });
  for (const block of reply.content) if (block.type === "text") console.log(block.text);
  if (reply.stop_reason !== "tool_use") break;

  messages.push({ role: "user", content: reply.content.filter((block) => block.type === "tool_use").map(resultOf) });
}
