// A message or a call that is not understood is counted, and never taken for words.

import { expect, test } from "vitest";
import { findingsOf } from "../../views/findings";
import { answer, args, ask, chat, lines, result, written } from "./conversation.fixture";
import { text } from "./frameworks.fixture";
import { readTranscript } from "./read";
import { outlinesOf, viewsOf, warningsOf } from "./samples.fixture";

const foreignCall = { type: "tool_invocation", tool: "weather", with: args };
const anthropicCall = { role: "assistant", content: [{ type: "tool_use", id: "c", name: "weather", input: args }] };
const piLine = (id, parentId, message) => ({ type: "message", id, parentId, message });

function traceOf(output) {
  const attributes = Object.entries({ "gen_ai.operation.name": "chat", "gen_ai.output.messages": lines(output) });
  const span = {
    traceId: "t",
    spanId: "s",
    attributes: attributes.map(([key, stringValue]) => ({ key, value: { stringValue } })),
  };

  return { resourceSpans: [{ scopeSpans: [{ spans: [span] }] }] };
}

test.each([
  ["an unknown role", [chat[0], { role: "bot", content: answer }], 1, "bot"],
  ["words in an unknown field", [chat[0], { role: "assistant", text: answer }], 1, "assistant"],
  ["parts inside the content", [chat[0], { role: "assistant", content: { parts: [answer] } }], 1, "assistant"],
  ["calls in an unknown field", [chat[0], { ...chat[3], toolCalls: [{ id: 1 }, { id: 2 }] }], 2, "toolCalls"],
  ["a call as an unknown part", [chat[0], { role: "assistant", content: [foreignCall] }], 1, "tool_invocation"],
  ["a call with no name", [chat[0], { role: "assistant", tool_calls: [{ tool: "weather" }] }], 1, "unnamed"],
  ["a message that is a pair", { messages: [chat[0], ["ai", answer]] }, 1, "message"],
  ["a reply beside the messages", { messages: [chat[0]], got: { choices: [{ message: chat[3] }] } }, 1, "got"],
  ["a second choice", { choices: [{ message: chat[3] }, { message: chat[3] }] }, 1, "choice"],
  ["a response that is only text", { request: { messages: [chat[0]] }, response: answer }, 1, "response"],
  ["a body of another API", [{ messages: chat }, { prompt: ask }], 1, "prompt"],
  ["Chat's messages among Responses items", { input: chat }, 2, "tool_calls, tool"],
  ["a reference to an item", { input: [chat[0], { type: "item_reference", id: "m" }] }, 1, "item_reference"],
  ["an unknown block of Anthropic's", [anthropicCall, { role: "user", content: [foreignCall] }], 1, "tool_invocation"],
  ["Anthropic's call in a pi session", [piLine("1", null, chat[0]), piLine("2", "1", anthropicCall)], 1, "tool_use"],
  ["a pi session with a line lost", [piLine("1", null, chat[0]), piLine("3", "2", chat[3])], 1, "parentId"],
  ["a step of an unknown source", { steps: [{ source: "agent" }, { source: "judge" }] }, 1, "message"],
  ["a call in a span's output", traceOf([{ role: "assistant", content: [foreignCall] }]), 1, "tool_invocation"],
])("%s is counted in a warning", (_name, saved, count, kinds) => {
  expect(warningsOf(lines(saved))).toEqual([{ code: "transcript_unread", count, kinds }]);
});

test.each([
  ["an image", [{ role: "user", content: [text(ask), { type: "image_url", image_url: { url: "a.png" } }] }]],
  ["a weight for training", [chat[0], { ...chat[3], weight: 0 }]],
  ["a request's settings", { messages: chat, function_call: { name: "weather" }, parallel_tool_calls: true }],
  ["a result that looks like a call", [chat[0], chat[1], { ...chat[2], content: [foreignCall] }]],
  ["a server's error in a log", [{ messages: [chat[0]] }, { error: { message: "Busy." } }]],
  ["a compacted history", { input: [{ type: "compaction", encrypted_content: "x" }, chat[0]] }],
])("%s needs no warning", (_name, saved) => {
  expect(warningsOf(lines(saved))).toEqual([]);
});

test("a file of which no message is understood is refused, with their count", () => {
  const wrapped = [chat[0], chat[3]].map(({ role, content }) => ({ role, message: { content } }));
  expect(() => readTranscript(lines(...wrapped))).toThrow("Not understood: 2 (user, assistant).");
});

test("a call that is not understood is no part of the reply, and its warning stays with the run", () => {
  const saved = lines([chat[0], { role: "assistant", content: [text(answer), foreignCall] }]);
  const notes = viewsOf(saved)[0].events.flatMap(({ note }) => note ?? []);

  expect(outlinesOf(saved)).toEqual([[`user: ${ask}`, `reply: ${answer}`, "note tool_invocation"]]);
  expect(notes[0]).toMatchObject({ kind: "warning", problem: { code: "transcript_unread", params: { count: 1 } } });
  expect(JSON.parse(notes[1].text)).toEqual(foreignCall);
});

test("a log that repeats its history counts a message once", () => {
  const history = [chat[0], { role: "bot", content: "Hm." }];
  const log = lines(
    { messages: history },
    { choices: [{ message: chat[1] }] },
    { messages: [...history, chat[1], chat[2]] },
  );

  expect(warningsOf(log)).toMatchObject([{ count: 1 }]);
});

const batch = (results) =>
  lines({
    steps: [
      { source: "user", message: ask },
      {
        step_id: 2,
        source: "agent",
        tool_calls: ["a", "b", "c"].map((id) => ({ tool_call_id: id, function_name: "weather", arguments: written })),
        observation: { results },
      },
      { source: "agent", message: answer },
    ],
  });
const resultsOf = (saved) =>
  [...viewsOf(saved)[0].turns.calls.values()].map(({ finished }) => finished?.message.content);

test("in ATIF, one observation for a batch answers every call, and the model is sent it once", () => {
  const notice = "One observation stands for 3 calls of step 2.";
  const pointer = `(${notice} It is under the last.)`;

  expect(resultsOf(batch([{ content: result }]))).toEqual([pointer, pointer, `(${notice})\n${result}`]);
  expect(findingsOf(viewsOf(batch([{ content: result }]))[0])).toEqual([]);
});

test("in ATIF, a result that names its call keeps it, and as many results as calls go in order", () => {
  const mixed = resultsOf(batch([{ content: result }, { source_call_id: "c", content: "Rain" }]));

  expect(mixed).toEqual([expect.stringContaining("2 calls"), expect.stringContaining(result), "Rain"]);
  expect(resultsOf(batch(["1", "2", "3"].map((content) => ({ content }))))).toEqual(["1", "2", "3"]);
});
