// Loopglass's engine and its peers, each running the workload for a number of turns. Each resolves to its tool calls.

import { Agent } from "@earendil-works/pi-agent-core";
import { createAssistantMessageEventStream } from "@earendil-works/pi-ai";
import { createFauxCore, fauxAssistantMessage, fauxToolCall } from "@earendil-works/pi-ai/providers/faux";
import { AIMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { END, MemorySaver, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import { generateText, jsonSchema, stepCountIs } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { NOOP, scenarioOf } from "./workload.js";

process.env.LANGSMITH_TRACING = "false";

async function pi(turns, isBare) {
  let calls = 0;
  const replies = Array.from({ length: turns + 1 }, (_, turn) =>
    fauxAssistantMessage(turn < turns ? fauxToolCall("noop", {}, { id: `c${turn}` }) : "Done."),
  );
  const faux = createFauxCore({});
  faux.setResponses(replies);

  function bare() {
    const stream = createAssistantMessageEventStream();
    stream.push({ type: "done", reason: "stop", message: replies[calls] });
    return stream;
  }

  const tool = {
    ...NOOP,
    label: "noop",
    execute: async () => {
      calls += 1;
      return { content: [{ type: "text", text: "ok" }], details: {} };
    },
  };
  await new Agent({
    initialState: { systemPrompt: "S", model: faux.getModel(), tools: [tool] },
    streamFn: isBare ? bare : faux.streamSimple,
  }).prompt("Go.");
  return calls;
}

async function aiSdk(turns) {
  let calls = 0;
  const doGenerate = async () => ({
    content: [
      calls < turns
        ? { type: "tool-call", toolCallId: `c${calls}`, toolName: "noop", input: "{}" }
        : { type: "text", text: "Done." },
    ],
    finishReason: { unified: calls < turns ? "tool-calls" : "stop" },
    usage: { inputTokens: { total: 1 }, outputTokens: { total: 1 } },
    warnings: [],
  });

  const tools = {
    noop: {
      inputSchema: jsonSchema(NOOP.parameters),
      execute: async () => {
        calls += 1;
        return "ok";
      },
    },
  };
  await generateText({
    model: new MockLanguageModelV3({ doGenerate }),
    prompt: "Go.",
    tools,
    stopWhen: stepCountIs(turns + 1),
  });
  return calls;
}

async function langGraph(turns) {
  let calls = 0;
  const graph = new StateGraph(MessagesAnnotation)
    .addNode("model", () => ({
      messages: [
        new AIMessage({ content: "", tool_calls: calls < turns ? [{ id: `c${calls}`, name: "noop", args: {} }] : [] }),
      ],
    }))
    .addNode("tools", () => ({ messages: [new ToolMessage({ content: "ok", tool_call_id: `c${calls++}` })] }))
    .addEdge(START, "model")
    .addConditionalEdges("model", ({ messages }) => (messages.at(-1).tool_calls.length > 0 ? "tools" : END))
    .addEdge("tools", "model")
    .compile({ checkpointer: new MemorySaver() });

  await graph.invoke(
    { messages: [new HumanMessage("Go.")] },
    { recursionLimit: 2 * turns + 5, configurable: { thread_id: "1" } },
  );
  return calls;
}

export function enginesWith(runScenario) {
  return {
    Loopglass: async (turns) =>
      (await runScenario(scenarioOf(turns))).filter(({ type }) => type === "tool.finished").length,
    "pi-agent-core, bare stream": (turns) => pi(turns, true),
    "pi-agent-core, faux provider": (turns) => pi(turns, false),
    ai: aiSdk,
    "LangGraph, MemorySaver": langGraph,
  };
}
