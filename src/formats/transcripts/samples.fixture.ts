// Transcripts for tests: one conversation in every format, and others with what real agents' logs are awkward about.

import { RunView } from "../../views/run-view";
import { answer, args, ask, chat, lines, result, written } from "./conversation.fixture";
import { FRAMEWORK_SAMPLES } from "./frameworks.fixture";
import { readTranscript } from "./read";
import { journalOf } from "./to-journal";

const span = (spanId, start, attributes) => ({
  traceId: "t",
  spanId,
  startTimeUnixNano: `${start}000000`,
  endTimeUnixNano: `${start + 1}000000`,
  attributes: Object.entries(attributes).map(([key, stringValue]) => ({ key, value: { stringValue } })),
});
const llm = { "openinference.span.kind": "LLM", "llm.input_messages.0.message.content": ask };
const entry = (id, parentId, message) => ({ type: "message", id, parentId, message });

export const SAMPLES = {
  "openai-chat": lines(chat),
  "openai-responses": lines({
    input: [
      chat[0],
      { type: "function_call", id: "x", call_id: "c", name: "weather", arguments: written },
      { type: "function_call_output", call_id: "c", output: result },
      chat[3],
    ],
  }),
  "anthropic-messages": lines({
    messages: [
      chat[0],
      { role: "assistant", content: [{ type: "tool_use", id: "c", name: "weather", input: args }] },
      { role: "user", content: [{ type: "tool_result", tool_use_id: "c", content: result }] },
      chat[3],
    ],
  }),
  "pi-session": lines(
    { type: "session", version: 3 },
    entry("1", null, chat[0]),
    entry("abandoned", "1", { role: "assistant", content: [{ type: "text", text: "No." }] }),
    entry("2", "1", { role: "assistant", content: [{ type: "toolCall", id: "c", name: "weather", arguments: args }] }),
    entry("3", "2", { role: "toolResult", toolCallId: "c", content: [{ type: "text", text: result }] }),
    entry("4", "3", { role: "assistant", content: [{ type: "text", text: answer }] }),
  ),
  atif: lines({
    schema_version: "ATIF-v1.6",
    steps: [
      { source: "user", message: ask },
      {
        source: "agent",
        tool_calls: [{ function_name: "weather", arguments: args }],
        observation: { results: [{ content: result }] },
      },
      { source: "agent", message: answer },
    ],
  }),
  otlp: lines({
    resourceSpans: [
      {
        scopeSpans: [
          {
            spans: [
              span("c", 5, { ...llm, "llm.output_messages.0.message.content": answer }),
              span("a", 1, { ...llm, "llm.output_messages.0.message.role": "assistant" }),
              span("b", 3, {
                "openinference.span.kind": "TOOL",
                "tool.name": "weather",
                "input.value": written,
                "output.value": result,
              }),
            ],
          },
        ],
      },
    ],
  }),
  "react-text": `Question: ${ask}\nAction: weather\nAction Input: ${written}\nObservation: ${result}\nFinal Answer: ${answer}`,
  ...FRAMEWORK_SAMPLES,
};

export function viewsOf(text) {
  const { format, conversations } = readTranscript(text);
  return conversations.map((each) => new RunView(journalOf(each, format)));
}

/** Each conversation as a line for each entry: who spoke, what was said, and what was called. */
export function outlinesOf(text) {
  const lineOf = ({ kind, label, text, calls = [], isError }) => {
    const called = calls.map((call) => `${call.name}(${call.arguments})`);
    if (kind === "extra") return `note ${label}`;
    return `${isError ? "error" : kind}: ${[text, ...called].filter(Boolean).join(" ")}`;
  };

  return readTranscript(text).conversations.map(({ entries }) => entries.map(lineOf));
}

export const repliesOf = (text) =>
  readTranscript(text).conversations.flatMap(({ entries }) => entries.filter(({ kind }) => kind === "reply"));

export const warningsOf = (text) => readTranscript(text).warnings.map(({ code, params }) => ({ code, ...params }));

const says = (role, content) => ({ role, content });
const calls = (...ids) => ({
  role: "assistant",
  tool_calls: ids.map((id) => ({ id, function: { name: "city.weather", arguments: JSON.stringify({ id }) } })),
});
const gets = (id) => ({ role: "tool", tool_call_id: id, content: `Result ${id}` });

export const AWKWARD = {
  "system messages part-way": lines([
    says("system", "Be brief."),
    says("user", ask),
    calls("a"),
    gets("a"),
    says("user", "And then?"),
    says("system", "The history was summarised."),
    calls("b", "c"),
    gets("b"),
    gets("c"),
    says("assistant", answer),
  ]),
  "a tool that takes free text": lines({
    tools: [{ type: "custom", name: "shell" }],
    input: [
      says("user", ask),
      { type: "custom_tool_call", call_id: "a", name: "shell", input: "ls -l" },
      { type: "custom_tool_call_output", call_id: "a", output: "total 0" },
      says("assistant", answer),
    ],
  }),
  "a late result and a missing one": lines([
    says("user", ask),
    calls("a", "b"),
    calls("c"),
    gets("a"),
    gets("c"),
    says("assistant", answer),
  ]),
  "two answers in a row, then a question": lines([
    says("user", ask),
    says("assistant", "One."),
    says("assistant", "Two."),
    says("user", "Sure?"),
    says("assistant", answer),
  ]),
  "an ending on a call beside an answered one": lines([says("user", ask), calls("a", "b"), gets("a")]),
  "an ending on a call": lines([says("user", ask), calls("a"), gets("a"), calls("b")]),
};

export function longTranscript(turns) {
  const work = Array.from({ length: turns }, (_, turn) => [calls(`c${turn}`), gets(`c${turn}`)]);
  return lines([says("user", ask), ...work.flat(), says("assistant", answer)]);
}
