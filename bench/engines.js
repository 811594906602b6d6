// Loopglass's engine and its peers, each running the workload for a number of turns. Each resolves to its tool calls.

import { Agent } from "@earendil-works/pi-agent-core";
import { createAssistantMessageEventStream } from "@earendil-works/pi-ai";
import { createFauxCore, fauxAssistantMessage, fauxToolCall } from "@earendil-works/pi-ai/providers/faux";
import { NOOP, scenarioOf, trimmedScenarioOf } from "./workload.js";

process.env.LANGSMITH_TRACING = "false";

/** `bundle` is the address of run-own-code.js as built. A `loop` is given a history that stops growing. */
async function loopglass({ turns, bundle, loop }) {
  const { runOwnCode } = await import(bundle);
  const events = await runOwnCode(loop ? trimmedScenarioOf(turns, loop) : scenarioOf(turns));

  return events.filter(({ type, message }) => type === "tool.finished" && !message.isError).length;
}

async function pi({ turns }, isBare) {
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

async function aiSdk({ turns }) {
  const { generateText, jsonSchema, stepCountIs } = await import("ai");
  const { MockLanguageModelV3 } = await import("ai/test");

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

async function langGraph({ turns }) {
  const { AIMessage, HumanMessage, ToolMessage } = await import("@langchain/core/messages");
  const { END, MemorySaver, MessagesAnnotation, START, StateGraph } = await import("@langchain/langgraph");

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

export const ENGINES = {
  Loopglass: loopglass,
  "pi-agent-core, bare stream": (work) => pi(work, true),
  "pi-agent-core, faux provider": (work) => pi(work, false),
  ai: aiSdk,
  "LangGraph, MemorySaver": langGraph,
};
