// An agent in LangGraph: a graph of a model and its tools.

import { ChatAnthropic } from "@langchain/anthropic";
import { SystemMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { END, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { ToolNode, toolsCondition } from "@langchain/langgraph/prebuilt";
import { ChatOpenAI } from "@langchain/openai";
import { z } from "zod";
import { api, getOrder, refund, stream, system, task } from "./shop.js";

const schema = z.object({ id: z.string() });
const tools = [
  tool(({ id }) => getOrder(id), { name: "get_order", description: "Look an order up.", schema }),
  tool(({ id }) => refund(id), { name: "refund", description: "Refund an order in full.", schema }),
];

// With `streaming: true`, ChatOpenAI would download a tokenizer. The graph streams without it.
const model =
  api === "anthropic"
    ? new ChatAnthropic({ model: "claude-sonnet-4-6" }).bindTools(tools)
    : new ChatOpenAI({ model: "gpt-5", useResponsesApi: api === "responses" }).bindTools(tools);

const graph = new StateGraph(MessagesAnnotation)
  .addNode("model", async ({ messages }) => ({
    messages: await model.invoke([new SystemMessage(system), ...messages]),
  }))
  .addNode("tools", new ToolNode(tools))
  .addEdge(START, "model")
  .addConditionalEdges("model", toolsCondition, ["tools", END])
  .addEdge("tools", "model")
  .compile();

const input = { messages: [{ role: "user", content: task }] };

if (stream) {
  for await (const [message] of await graph.stream(input, { streamMode: "messages" }))
    if (message.type === "ai") process.stdout.write(message.text);
} else {
  const { messages } = await graph.invoke(input);
  console.log(messages.at(-1)?.text);
}
