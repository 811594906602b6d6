// The same runs on the real pi-agent-core must tell the same stories as ours.

import { Agent } from "@earendil-works/pi-agent-core";
import { createFauxCore, fauxAssistantMessage, fauxToolCall } from "@earendil-works/pi-ai/providers/faux";
import { expect, test } from "vitest";
import { ORDER_CASES, storyOf } from "../src/loops/function-calling/orders.fixture";
import { play } from "../src/runner/run.fixture";

const AsyncFunction = (async () => {}).constructor;

function brief({ content, isError }) {
  if (isError) return "error";
  return typeof content === "string" ? content : content.map((part) => part.text ?? `${part.name}()`).join("");
}

function piTool({ code, result, terminate, ...spec }) {
  const execute = async () => ({
    content: [{ type: "text", text: result ?? (await new AsyncFunction(code)()) }],
    details: {},
    terminate,
  });
  return { ...spec, label: spec.name, execute };
}

async function piStory({ task, tools, script, user = [], queues = {}, execution, hooks }) {
  const story = [];
  const faux = createFauxCore({});

  function speak(turn) {
    for (const { steer, followUp } of user.filter((entry) => (entry.turn ?? 0) === turn)) {
      agent[steer ? "steer" : "followUp"]({ role: "user", content: steer ?? followUp, timestamp: 0 });
    }
  }

  faux.setResponses(
    script.map(({ say, calls, truncated }, index) => ({ messages }) => {
      story.push(
        `see ${messages
          .filter(({ role }) => role !== "system")
          .map(brief)
          .join("|")}`,
      );
      speak(index + 1);
      return fauxAssistantMessage(say ?? calls.map(({ tool, id }) => fauxToolCall(tool, {}, { id })), {
        stopReason: truncated ? "length" : "stop",
      });
    }),
  );

  const agent = new Agent({
    initialState: { systemPrompt: "S", model: faux.getModel(), tools: tools.map(piTool) },
    streamFn: faux.streamSimple,
    toolExecution: execution,
    steeringMode: queues.steer,
    followUpMode: queues.followUp,
    beforeToolCall: hooks && (({ toolCall }) => new AsyncFunction("call", hooks.beforeToolCall)(toolCall)),
  });

  agent.subscribe(({ type, toolName }) => {
    const [, edge] = /^tool_execution_(start|end)$/.exec(type) ?? [];
    if (edge) story.push(`${edge} ${toolName}`);
  });

  speak(0);
  await agent.prompt(task);
  return story;
}

test.each(Object.entries(ORDER_CASES))("%s", async (_name, { scenario, story }) => {
  expect([await piStory(scenario), storyOf(await play(scenario))]).toEqual([story, story]);
});
