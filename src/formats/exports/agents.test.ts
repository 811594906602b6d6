import { expect, test } from "vitest";
import { ask, count, found, helperWith } from "../../engine/agents.fixture";
import { call, done, play } from "../../runner/run.fixture";
import { markdownReport } from "./markdown";
import { openAiMessages } from "./openai-messages";
import { otlpTrace } from "./otlp";

const tools = [count, helperWith({ tools: ["count"], script: [call("count"), found] })];
const { view } = await play({ tools, script: [ask(), done] });

test("a trace holds a sub-agent's spans within its call's", () => {
  const { spans } = JSON.parse(otlpTrace(view)).resourceSpans[0].scopeSpans[0];
  const nameOf = (id) => spans.find(({ spanId }) => spanId === id)?.name;

  expect(spans.slice(1).map(({ name, parentSpanId }) => `${nameOf(parentSpanId)} > ${name}`)).toEqual([
    "invoke_agent function-calling > chat scripted",
    "invoke_agent function-calling > execute_tool helper",
    "execute_tool helper > invoke_agent helper",
    "invoke_agent helper > chat scripted",
    "invoke_agent helper > execute_tool count",
    "invoke_agent helper > chat scripted",
    "invoke_agent function-calling > chat scripted",
  ]);
});

test("a report puts its turns a level down, with the changes to the state", () => {
  expect(markdownReport(view, "Run").match(/^(##|state).*/gm)).toEqual([
    "## Task",
    "## Turn 1",
    "### Task for the sub-agent helper",
    "### Turn 2 (helper)",
    "state.n = 1",
    "### Turn 3 (helper)",
    "## Turn 4",
  ]);
});

test("the conversation is the caller's alone", () => {
  const { messages } = JSON.parse(openAiMessages(view));
  expect(messages.map(({ role }) => role)).toEqual(["system", "user", "assistant", "tool", "assistant"]);
});

test("a call that an own loop makes before any turn is exported too", async () => {
  const code = "export default ({ tools }) => tools.call('count', {})";
  const own = await play({ loop: "custom", code, tools });

  expect(otlpTrace(own.view)).toContain("execute_tool count");
  expect(markdownReport(own.view, "Run")).toContain("**count**");
});
