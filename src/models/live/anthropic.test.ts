// A native connection to Anthropic, against servers on loopback that send what Anthropic documents.

import { afterEach, expect, test, vi } from "vitest";
import { costOf, PRESETS } from "../../core/connection";
import { AWKWARD, viewsOf } from "../../formats/transcripts/samples.fixture";
import { fork } from "../../runner/run.fixture";
import { listModels } from "./diagnose";
import { liveModel } from "./model";
import { onTheWire } from "./on-the-wire";
import { against, bodiesFor, refuses, reply, requestOf, result, serving, user } from "./server.fixture";

afterEach(() => vi.unstubAllGlobals());

const api = "anthropic";
const text = (said) => [
  { type: "text", text: "" },
  { type: "text_delta", text: said },
];
const thinks = (thinking, signature) => [
  { type: "thinking", thinking: "", signature: "" },
  { type: "thinking_delta", thinking },
  { type: "signature_delta", signature },
];
const uses = (id, written = '{"text":"a"}', type = "tool_use") => [
  { type, id, name: "echo", input: {} },
  ...[...written].map((partial_json) => ({ type: "input_json_delta", partial_json })),
];

/** Each block is its start, and then its deltas. */
function stream(blocks, stop = {}, usage = { input_tokens: 10 }) {
  return [
    { type: "message_start", message: { content: [], usage: { ...usage, output_tokens: 1 } } },
    { type: "ping" },
    ...blocks.flatMap(([content_block, ...deltas], index) => [
      { type: "content_block_start", index, content_block },
      ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
      { type: "content_block_stop", index },
    ]),
    {
      type: "message_delta",
      delta: { stop_reason: "end_turn", ...stop },
      usage: { input_tokens: null, output_tokens: 7 },
    },
    { type: "message_stop" },
  ];
}

const done = stream([text("Done.")]);
const failure = (type, message) => ({ type: "error", error: { type, message } });
const redacted = { type: "redacted_thinking", data: "sealed" };
const thoughtful = stream([thinks("First.", "s1"), text("One. "), uses("c"), [redacted], text("Two."), uses("d")]);
const bodyOf = (messages, wire = {}, more = {}) => onTheWire(requestOf(messages, more), { api, ...wire }).body;

test("the key goes in Anthropic's header alone, with a version and a token limit", async () => {
  const { answer, heads, bodies } = await against([done], { api, key: "secret-key-123" });

  expect([answer, bodies[0].max_tokens, heads[0].authorization]).toEqual(["Done.", 16_384, undefined]);
  expect(heads[0]).toMatchObject({
    url: "/v1/messages",
    "x-api-key": "secret-key-123",
    "anthropic-version": "2023-06-01",
  });
});

test("only the preset asks for the cache and for a browser's access", async () => {
  const sent = async (preset) => {
    const { heads, bodies } = await against([done], { api, preset });
    return [bodies[0].cache_control, heads[0]["anthropic-dangerous-direct-browser-access"]];
  };

  expect(await sent("anthropic")).toEqual([{ type: "ephemeral" }, "true"]);
  expect(await sent(undefined)).toEqual([undefined, undefined]);
});

test("models are listed with those headers, and with the address's own query", async () => {
  const { baseUrl, heads } = await serving([refuses(200, { data: [{ id: "b" }, { id: "a" }] })]);

  expect(await listModels({ baseUrl: `${baseUrl}?team=x`, model: "", api }, "k", undefined)).toEqual(["a", "b"]);
  expect(heads).toMatchObject([
    { url: "/v1/models?limit=1000&team=x", "x-api-key": "k", "anthropic-version": "2023-06-01" },
  ]);
});

test("at Anthropic's address, a Chat connection lists them in the same way", async () => {
  // Nothing is sent.
  const fetch = vi.fn(async (_url, _init) => Response.json({ data: [] }));
  vi.stubGlobal("fetch", fetch);
  await listModels({ baseUrl: PRESETS.anthropic.baseUrl, model: "", api: "chat" }, "k", undefined);

  expect(Object.fromEntries(fetch.mock.lastCall[1].headers)).toMatchObject({ "x-api-key": "k" });
});

test("thinking, signed or redacted, goes back unchanged and in its place, and to its maker alone", async () => {
  const { bodies, requests, view } = await against([thoughtful, done], { api });
  const call = (id) => ({ type: "tool_use", id, name: "echo", input: { text: "a" } });
  const { message, wire } = view.turns.turns[0].ending;

  expect(message).toMatchObject({ content: "One. Two.", reasoning: "First." });
  expect(bodies[1].messages.slice(1).map(({ content }) => content)).toEqual([
    [
      { type: "thinking", thinking: "First.", signature: "s1" },
      { type: "text", text: "One. " },
      call("c"),
      redacted,
      { type: "text", text: "Two." },
      call("d"),
    ],
    ["c", "d"].map((id) => ({ type: "tool_result", tool_use_id: id, content: "heard a" })),
  ]);
  expect(JSON.stringify(onTheWire(requests[1], { ...wire, model: "other" }))).not.toMatch(/s1|sealed|First/);
});

test("an edit of such a reply is what the server gets", async () => {
  const { message, wire } = (await against([thoughtful, done], { api })).view.turns.turns[0].ending;
  const [{ content }] = bodyOf([{ ...message, ...reply("No.", "e", "f") }], wire).messages;

  expect(content.map((block) => block.text ?? block.id ?? block.type)).toEqual([
    "thinking",
    "No.",
    "e",
    redacted.type,
    "f",
  ]);
});

test("thinking with no signature is shown, and not sent back", async () => {
  const { bodies, view } = await against([stream([thinks("Hm.", ""), uses("c")]), done], { api });
  expect([view.turns.turns[0].ending.message.reasoning, bodies[1].messages[1].content.length]).toEqual(["Hm.", 1]);
});

test("once a signature is refused, the history goes without its thinking", async () => {
  const reason = "messages.1.content.0: Invalid `signature` in `thinking` block.";
  const { answer, bodies } = await against([thoughtful, refuses(400, failure("invalid_request_error", reason)), done], {
    api,
  });

  expect([answer, bodies[2].messages[1].content.map(({ type }) => type)]).toEqual([
    "Done.",
    ["text", "tool_use", "tool_use"],
  ]);
});

test("an effort asks for adaptive thinking, or for a budget from a model that has none", async () => {
  const refusal = refuses(400, failure("invalid_request_error", "adaptive thinking is not supported on this model"));
  const [first, second] = await bodiesFor([user("Go.")], [refusal, done], { api, reasoningEffort: "medium" });

  expect(first).toMatchObject({ thinking: { type: "adaptive" }, output_config: { effort: "medium" } });
  expect([second.thinking, second.output_config]).toEqual([{ type: "enabled", budget_tokens: 4096 }, undefined]);
});

test("tokens that were read from the cache, or written to it, count as input", async () => {
  const counts = { input_tokens: 10, cache_read_input_tokens: 900, cache_creation_input_tokens: 90 };
  const { usage } = (await against([stream([text("Ok.")], {}, counts)], { api })).view.turns.turns[0].ending;

  expect(usage).toEqual({ input: 1000, output: 7, cached: 900, estimated: false });
  expect(costOf(usage, { input: 10, cached: 1, output: 0 })).toBeCloseTo(0.0019, 9);
});

test.each(["max_tokens", "model_context_window_exceeded"])("%s runs no call", async (stop_reason) => {
  const { toolCalls, bodies, view } = await against([stream([uses("c", '{"text":"a')], { stop_reason }), done], {
    api,
  });

  expect(view.turns.turns[0].ending).toMatchObject({
    truncated: true,
    message: { calls: [{ arguments: '{"text":"a' }] },
  });
  expect([toolCalls.filter(({ ok }) => ok), bodies[1].messages[1].content[0].input]).toEqual([[], {}]);
});

test("ReAct's stop sequence is sent, and ends a reply well", async () => {
  const stopped = stream([text("Final Answer: Done.")], { stop_reason: "stop_sequence" });
  const { answer, bodies } = await against([stopped], { api, scenario: { loop: "react" } });

  expect([answer, bodies[0].stop_sequences.join()]).toEqual(["Done.", expect.stringContaining("Observation")]);
  expect(bodyOf([], {}, { stop: ["\n", "End"] }).stop_sequences).toEqual(["End"]);
});

test("a refusal is no answer, gives its explanation, and is not tried again", async () => {
  const stop = { stop_reason: "refusal", stop_details: { explanation: "It is about locks." } };
  const { problem, bodies } = await against([stream([text("Sure, first")], stop)], { api });

  expect([problem.message, bodies.length]).toEqual(["The model declined to answer: It is about locks.", 1]);
});

test.each(["function-calling", "react"])("under %s, a paused reply is sent back and goes on as one", async (loop) => {
  const found = { type: "web_search_tool_result", tool_use_id: "srv", content: [] };
  const paused = stream([text("Final Answer: Look"), uses("srv", '{"q":1}', "server_tool_use")], {
    stop_reason: "pause_turn",
  });
  const run = await against([paused, stream([[found], text("ed it up.")])], { api, scenario: { loop } });

  expect(run).toMatchObject({ answer: expect.stringMatching(/Looked it up\.$/), toolCalls: [], modelCalls: 1 });
  expect(run.view.turns.turns[0].ending.usage).toMatchObject({ input: 20, output: 14 });
  expect(run.bodies[1].messages).toMatchObject([
    ...run.bodies[0].messages,
    { role: "assistant", content: [{ type: "text" }, { type: "server_tool_use", input: { q: 1 } }] },
  ]);
});

test("a reply that never stops pausing is given up", async () => {
  const { problem, bodies } = await against([stream([text("More.")], { stop_reason: "pause_turn" })], { api });
  expect([problem.code, bodies.length]).toEqual(["model_paused", 10]);
});

const half = stream([text("Half")]).slice(0, 4);

test.each([
  ["an error inside the stream", [...half, failure("overloaded_error", "Overloaded")], /Overloaded/],
  ["a stream that just ends", half, /ended before/],
  ["a stream that lost a block's start", done.toSpliced(2, 1), /had not begun/],
  ["a stream that is closed in mid-block", [...half, { type: "message_stop" }], /ended before/],
  ["a stream that begins again", [...stream([uses("c")]).slice(0, -2), ...stream([uses("d")])], /second time/],
  ["an error with no wrapping", [...half, { type: "error", message: "Upstream went away" }], /Upstream went away/],
  ["a gateway's word for a failure", stream([text("Half")], { stop_reason: "aborted" }), /aborted/],
  ["a broken schema", stream([uses("c")], { stop_reason: "schema_enforcement_failed" }), /schema_enforcement/],
  ["a 529", refuses(529, failure("overloaded_error", "Overloaded")), /529.*Overloaded/],
])("%s is retried", async (_name, first, reason) => {
  const { answer, retries, toolCalls } = await against([first, done], { api });

  expect([answer, toolCalls]).toEqual(["Done.", []]);
  expect(retries).toMatchObject([{ problem: { message: expect.stringMatching(reason) } }]);
});

test.each([
  [401, "invalid x-api-key", "model_needs_key"],
  [404, "model: m", "model_unknown"],
  [400, "prompt is too long: 9 tokens > 8 maximum", "model_overflow"],
])("%i %s is %s", async (status, reason, code) => {
  const { problem } = await against([refuses(status, failure("error", reason))], { api });
  expect(problem).toMatchObject({ code, params: { reason } });
});

test("a call that is sent again runs once, and one with no input gets an empty one", async () => {
  const { toolCalls } = await against([stream([uses("c"), uses("c"), uses("d", "")]), done], { api });
  expect(toolCalls.map(({ args }) => args)).toEqual([{ text: "a" }, {}]);
});

test("a history from elsewhere is put in a form that Anthropic takes", () => {
  const { messages } = bodyOf([
    user("Go."),
    reply(" \n", "fn.echo:0"),
    user("Wait."),
    { ...result("fn.echo:0", ""), isError: true },
    reply("", "fn.echo:0"),
    result("fn.echo:0"),
  ]);

  expect(messages.slice(1).map(({ content }) => content)).toMatchObject([
    [{ id: "fn_echo_0" }],
    [{ tool_use_id: "fn_echo_0", content: "Error", is_error: true }, { text: "Wait." }],
    [{ id: "fn_echo_0_1" }],
    [{ tool_use_id: "fn_echo_0_1" }],
  ]);
});

test("a trimmed history keeps each reply together with its thinking and its results", async () => {
  const long = JSON.stringify({ text: "word ".repeat(200) });
  const replies = [..."abcd"].map((id) => stream([thinks("Hm.", id), uses(id, long.replace("word", id))]));
  const { bodies } = await against([...replies, done], { api, scenario: { limits: { contextTokens: 1500 } } });
  const marks = bodies
    .at(-1)
    .messages.flatMap(({ content }) =>
      content.flatMap((block) => block.signature ?? block.id ?? block.tool_use_id ?? []),
    );

  expect(marks.join("")).toMatch(/^(bbb)?cccddd$/);
});

test("no message ends in thinking", async () => {
  const { message, wire } = (await against([stream([thinks("Hm.", "s1")])], { api })).view.turns.turns[0].ending;
  const { messages } = bodyOf([user("Go."), message, user("Well?")], wire);

  expect(messages).toMatchObject([{ role: "user", content: [{ text: "Go." }, { text: "Well?" }] }]);
});

test.each([
  ["a reply", []],
  ["a system message", [{ role: "system", content: "Now sum up." }]],
  ["a blank message", [user(" ")]],
])("a history that ends with %s is not sent as a reply to carry on", (_name, rest) => {
  const { messages } = bodyOf([user("Go."), reply("Gone."), ...rest]);
  expect(messages.at(-1)).toEqual({ role: "user", content: [{ type: "text", text: "Go on." }] });
});

test("a fork with an edited reply goes on without thinking, if the model demands that the reply had some", async () => {
  const reason = "When `thinking` is enabled, a final `assistant` message must start with a thinking block.";
  const { view } = await against([thoughtful, done], { api });
  const { baseUrl, bodies } = await serving([refuses(400, failure("invalid_request_error", reason)), done]);

  const model = liveModel({ baseUrl, model: "m", api, reasoningEffort: "low" });
  const { answer } = await fork(view, view.turns.turns[0].seq, { kind: "reply", message: reply("", "e") }, { model });

  expect([answer, ...bodies.map(({ thinking }) => thinking.type)]).toEqual(["Done.", "adaptive", "disabled"]);
});

test.each(Object.entries(AWKWARD))(
  "a fork of a transcript with %s is well formed at every turn",
  async (_name, log) => {
    const [view] = viewsOf(log);
    const { baseUrl, bodies } = await serving([done]);
    const model = liveModel({ baseUrl, model: "m", api });
    for (const { seq } of view.turns.turns) await fork(view, seq, { kind: "retry" }, { model });

    expect(bodies.length).toBeGreaterThanOrEqual(view.turns.turns.length);
    for (const { messages, tools = [] } of bodies) {
      const callsIn = (message) => message?.content.filter(({ type }) => type === "tool_use") ?? [];
      const answered = messages.map(({ content }) => content.flatMap((block) => block.tool_use_id ?? []).sort());

      expect([messages[0].role, messages.at(-1).role]).toEqual(["user", "user"]);
      expect(answered).toEqual(
        messages.map((_, at) =>
          callsIn(messages[at - 1])
            .map(({ id }) => id)
            .sort(),
        ),
      );
      for (const { name } of messages.flatMap(callsIn)) expect(tools.map((tool) => tool.name)).toContain(name);
    }
  },
);
