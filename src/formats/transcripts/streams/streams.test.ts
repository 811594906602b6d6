// A saved stream gives the reply that its server meant.

import { describe, expect, test } from "vitest";
import { PROTOCOLS } from "../../../protocols/list";
import { dataEvent } from "../../../protocols/sse";
import { answer, args, ask, chat, lines, OUTLINE, written } from "../conversation.fixture";
import { readTranscript } from "../read";
import { outlinesOf, repliesOf, warningsOf } from "../samples.fixture";

const content = "I will look at the weather in that city for you.";
const calls = [{ id: "c", name: "weather", arguments: written }];
const served = { model: "m", truncated: false, usage: { input: 9, output: 4 } };
const stream = (...events) => events.map(dataEvent).join("");
const spokenIn = (text) => outlinesOf(text).map((outline) => outline.filter((line) => !line.startsWith("note")));

describe.each([...PROTOCOLS])("a stream of %s", (_name, { server }) => {
  const eventsOf = (id) => server.writeStream({ ...served, id, message: { role: "assistant", content, calls } });
  const events = eventsOf("r1");
  const whole = events.join("");

  test.each([
    ["as it came", whole],
    ["with no blank lines", whole.replaceAll("\n\n", "\n")],
    ["after its headers", `HTTP/1.1 200 OK\r\nset-cookie: hidden\r\n\r\n: hello\n\n${whole}`],
    ["as a list", `[${whole.match(/(?<=^data: )\{.*/gm)}]`],
  ])("is one reply %s", (_form, text) => {
    expect(repliesOf(text)).toMatchObject([{ text: content, calls, usage: served.usage }]);
    expect(warningsOf(text)).toEqual([]);
    expect(JSON.stringify(readTranscript(text))).not.toContain("hidden");
  });

  test("is told from the next", () => {
    expect(repliesOf(whole + eventsOf("r2").join(""))).toMatchObject([
      { text: content, calls },
      { text: content, calls },
    ]);
  });

  test.each([
    ["breaks off", "", "The stream ends"],
    ["ends in an error", dataEvent({ type: "error", error: { message: "Overloaded." } }), "Overloaded."],
  ])("that %s keeps what came, with a warning", (_how, ending, reason) => {
    const text =
      events.slice(0, events.findIndex((event) => event.includes(content.slice(0, 16))) + 1).join("") + ending;

    expect(repliesOf(text)).toMatchObject([{ text: content.slice(0, 16), calls: [] }]);
    expect(warningsOf(text)).toEqual([{ code: "transcript_stream_cut", count: 1 }]);
    expect(JSON.stringify(readTranscript(text).conversations)).toContain(reason);
  });
});

test("Gemini's chunks are one reply", () => {
  const chunk = (part, fields) => ({ candidates: [{ content: { role: "model", parts: [part] }, ...fields }] });
  const text = stream(
    chunk({ text: "Fi" }),
    chunk({ text: "ne." }),
    chunk({ functionCall: { name: "weather", args } }, { finishReason: "STOP" }),
  );

  expect(readTranscript(text)).toMatchObject({ format: "event-stream", warnings: [] });
  expect(outlinesOf(text)).toEqual([[`reply: ${answer} weather(${written})`]]);
});

test("calls that a live run would not make are kept: a server's own, a free-text one and a legacy one", () => {
  const anthropic = stream(
    { type: "message_start", message: {} },
    { type: "content_block_start", index: 0, content_block: { type: "server_tool_use", id: "s", name: "weather" } },
    { type: "content_block_delta", index: 0, delta: { partial_json: written } },
    { type: "message_delta", delta: { stop_reason: "end_turn" } },
  );
  const responses = stream(
    { type: "response.output_item.done", item: { type: "custom_tool_call", name: "weather", input: written } },
    { type: "response.completed", response: { output: [] } },
  );
  const legacy = stream({
    choices: [{ delta: { function_call: { name: "weather", arguments: written } }, finish_reason: "function_call" }],
  });

  expect([anthropic, responses, legacy].flatMap(spokenIn)).toEqual([[OUTLINE[1]], [OUTLINE[1]], [OUTLINE[1]]]);
});

test("a second choice is counted, and not mixed into the first", () => {
  const text = stream(
    ...["A", "B"].map((word, index) => ({ choices: [{ index, delta: { content: word }, finish_reason: "stop" }] })),
  );
  expect([spokenIn(text), warningsOf(text)]).toMatchObject([[["reply: A"]], [{ count: 1, kinds: "choice" }]]);
});

test("chunks in a log answer the request before them", () => {
  const chunks = [{ choices: [{ delta: { content: answer } }] }, { choices: [{ delta: {}, finish_reason: "stop" }] }];
  expect(spokenIn(lines({ request: { messages: [chat[0]] }, response: chunks }))).toEqual([
    [`user: ${ask}`, OUTLINE[3]],
  ]);
});

test("a stream of anything else is refused, and a broken event is named by its line", () => {
  expect(() => readTranscript(stream({ type: "text-delta", delta: answer }))).toThrow("The format is not one");
  expect(() => readTranscript('data: {"a":1}\n\ndata: {"a":,}\n\ndata: {}')).toThrow("line 3");
});
