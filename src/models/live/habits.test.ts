// What real servers and gateways have been reported to send and to demand.

import { describe, expect, onTestFinished, test, vi } from "vitest";
import { dataEvent } from "../../protocols/sse";
import { liveModel } from "./model";
import { onTheWire } from "./on-the-wire";
import {
  against,
  bodiesFor,
  callOf,
  chunk,
  fragment,
  refuses,
  reply,
  requestOf,
  result,
  says,
  serving,
  user,
} from "./server.fixture";

const json = (text) => JSON.stringify({ text });
const piece = (index, id, name, written) => fragment({ index, id, function: { name, arguments: written } });
const more = (written) => piece(0, undefined, undefined, written);
const asks = (...events) => [...events, chunk({}, "tool_calls")];
const refusal = (message, status = 400) => refuses(status, { error: { message } });
const rolesOf = ({ messages }) => messages.map(({ role }) => role).join(" ");
const counted = { choices: [], usage: { prompt_tokens: 90, completion_tokens: 4 } };

describe("how a reply ends", () => {
  test.each(["error", "network_error", "abort", "aborted", "insufficient_system_resource", "MALFORMED_FUNCTION_CALL"])(
    "the finish reason %s is a failure, even with a stop after it",
    async (reason) => {
      const broken = [chunk({ content: "The total is" }), chunk({}, reason), chunk({}, "stop"), counted];
      const { answer, retries } = await against([broken, says("The total is 40.")]);

      expect([answer, retries.map(({ problem }) => problem.params.reason)]).toEqual(["The total is 40.", [reason]]);
    },
  );

  test.each(["length", "model_length", "MAX_TOKENS"])("the finish reason %s runs no call", async (reason) => {
    const { toolCalls } = await against([[piece(0, "c", "echo", json("a")), chunk({}, reason)], says("Done.")]);
    expect(toolCalls.filter(({ ok }) => ok)).toEqual([]);
  });

  test("a failure that OpenRouter gives only as the native reason is one too", async () => {
    const last = { choices: [{ delta: {}, finish_reason: "stop", native_finish_reason: "network_error" }] };
    const { answer, retries } = await against([[chunk({ content: "The total is" }), last], says("It is 40.")]);

    expect([answer, retries[0].problem.params.reason]).toEqual(["It is 40.", "network_error"]);
  });

  test("a filter's own reason is shown", async () => {
    const { problem } = await against([[chunk({ content: "It was the" }, "content_filter: RECITATION")]]);
    expect(problem).toMatchObject({ code: "model_filtered", message: expect.stringContaining("RECITATION") });
  });

  test.each([
    ["repetition", ["repetition"]],
    ["tool_calls", ["tool_calls"]],
    ["stop", []],
    ["eos", []],
  ])("an answer that ends for the reason %s warns of %j", async (reason, expected) => {
    const { answer, warnings } = await against([[chunk({ content: "Let me look." }, reason)]]);
    expect([answer, warnings.map(({ params }) => params.reason)]).toEqual(["Let me look.", expected]);
  });

  test("a reply that goes on after an early finish reason is not cut off as silent", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => void vi.useRealTimers());

    const words = ["One, ", "two, ", "three."];
    let stream;
    const sayNext = () =>
      words.length ? stream.write(dataEvent(chunk({ content: words.shift() }, "stop"))) : stream.end();
    const { baseUrl } = await serving([
      (response) => {
        stream = response.writeHead(200, { "content-type": "text/event-stream" });
        sayNext();
      },
    ]);

    function onDraft() {
      vi.advanceTimersByTime(900);
      sayNext();
    }

    const model = liveModel({ baseUrl, model: "m", api: "chat", idleSeconds: 1 });
    expect((await model.complete(requestOf([user("Go.")]), callOf({ onDraft }))).message.content).toBe(
      "One, two, three.",
    );
  });

  test("the word null is no finish reason", async () => {
    expect((await against([[chunk({ content: "Half" }, "null")], says("Whole.")])).answer).toBe("Whole.");
  });

  test("with no finish reason, a closing count of tokens shows that it is whole", async () => {
    const { answer, bodies } = await against([[chunk({ content: "All packed." }), counted]]);
    expect([answer, bodies.length]).toEqual(["All packed.", 1]);
  });

  test.each([
    ["on every chunk", [{ ...chunk({ content: "Half" }), usage: counted.usage }]],
    ["that runs on into an empty chunk", ["Half", ""].map((content) => ({ ...counted, ...chunk({ content }) }))],
    ["before the last word", [counted, chunk({ content: "Half" })]],
  ])("a count %s does not", async (_name, events) => {
    expect((await against([events, says("Whole.")])).answer).toBe("Whole.");
  });

  test.each([
    ["chat", { choices: [{ message: { content: "Whole." } }] }],
    ["chat", { choices: [{ delta: { content: "" }, message: { content: "Whole." } }] }],
    ["responses", { status: "completed", output: [{ type: "message", content: [{ text: "Whole." }] }] }],
    ["anthropic", { content: [{ type: "text", text: "Whole." }], stop_reason: "end_turn" }],
  ])("over %s, a server may not stream at all", async (api, body) => {
    expect((await against([refuses(200, body)], { api })).answer).toBe("Whole.");
  });

  test("a whole message after its deltas is not said twice", async () => {
    const last = { choices: [{ message: { content: "Once only." }, finish_reason: "stop" }] };
    expect((await against([[chunk({ content: "Once " }), chunk({ content: "only." }), last]])).answer).toBe(
      "Once only.",
    );
  });

  test("nor are its reasoning and its calls, though it is trimmed and has no ids", async () => {
    const tool_calls = [{ function: { name: "echo", arguments: json("a") } }];
    const last = { choices: [{ message: { content: "So.", reasoning: "Hm.", tool_calls }, finish_reason: "stop" }] };
    const deltas = [chunk({ reasoning: "Hm." }), chunk({ content: "\nSo." }), piece(0, "c", "echo", json("a"))];
    const { bodies } = await against([[...deltas, last], says("Done.")]);

    expect(bodies[1].messages[2]).toMatchObject({ content: "So.", reasoning: "Hm.", tool_calls });
  });

  test("reasoning that is counted apart from the output is added to it", async () => {
    const outputOf = async (total_tokens) => {
      const usage = { ...counted.usage, total_tokens, completion_tokens_details: { reasoning_tokens: 3 } };
      return (await against([[...says("Ok."), { usage }]])).view.turns.turns[0].ending.usage.output;
    };

    expect([await outputOf(97), await outputOf(94)]).toEqual([7, 4]);
  });
});

describe("a stream that leaves the format", () => {
  const raw = (text) => (response) => response.writeHead(200, { "content-type": "text/event-stream" }).end(text);
  const [half, whole] = [dataEvent(chunk({ content: "Half" })), dataEvent(says("Whole.")[0])];

  test.each([
    "event: error\ndata: Out of memory\n\n",
    `event: error\ndata: {"message":"Out of memory"}\n\n${whole}`,
    'data: {"object":"error","message":"Out of memory"}\n\ndata: [DONE]\n\n',
    'error: {"code":500,"message":"Out of memory"}\n\ndata: [DONE]\n\n',
    '[{\n  "error": {\n    "message": "Out of memory"\n  }\n}]',
    "data: Out of memory\n\n",
    "Out of memory",
  ])("to say %j has its reason shown", async (complaint) => {
    const { answer, retries } = await against([raw(half + complaint), raw(whole)]);
    expect([answer, retries.map(({ problem }) => problem.params.reason)]).toEqual(["Whole.", ["Out of memory"]]);
  });

  test.each([`event: ping\n\ndata:\n\n${whole}`, whole.trim(), `${whole}data: DONE\n\n`, `${whole}data: {"usa`])(
    "harmlessly, as in %j, is read",
    async (text) => expect(await against([raw(text)])).toMatchObject({ answer: "Whole.", retries: [] }),
  );

  test.each(["da", 'data: {"choi', `data: {"choi\n\n${whole}`])("by breaking off at %j was cut", async (rest) => {
    const { retries } = await against([raw(half + rest), raw(whole)]);
    expect(retries.map(({ problem }) => problem.code)).toEqual(["model_stream_cut"]);
  });
});

describe("a gateway's calls", () => {
  const whole = (id, text, index = 0) => piece(index, id, "echo", json(text));
  const split = [piece(0, "c", "echo", '{"text":'), more('"a"}')];

  test.each([
    ["is sent again when finished", [...split, whole("c", "a")]],
    ["is sent again with other spacing", [...split, piece(0, "c", "echo", '{ "text": "a" }')]],
    ["is sent again under the next index", [...split, whole("c", "a", 1)]],
    ["is sent again with no id", [...split, whole(undefined, "a")]],
    ["is sent again with no name", [...split, more(json("a"))]],
    ["is sent again in fragments", [...split, ...split]],
    ["has its name in every chunk", ["", json("a"), ""].map((written) => piece(0, "c", "echo", written))],
    ["repeats all its arguments so far", [piece(0, "c", "echo", '{"te'), more('{"text":"'), more(json("a"))]],
    ["begins with a placeholder", [piece(0, "c", "echo", "{}"), more('{"text":'), more('"a"}')]],
    ["has its name on a placeholder and again after it", [piece(0, "c", "echo", "{}"), whole("c", "a")]],
    ["gets its id late", [piece(0, undefined, "echo", ""), piece(0, "late", undefined, json("a"))]],
    ["gets its name late", [piece(0, "c", undefined, ""), piece(0, undefined, "echo", json("a"))]],
    ["changes its id", [split[0], piece(0, "d", undefined, '"a"}'), piece(0, "e", undefined, "")]],
    ["changes its id and repeats its name", [split[0], piece(0, "d", "echo", '"a"}')]],
  ])("one that %s runs once", async (_name, events) => {
    const { toolCalls } = await against([asks(...events), says("Done.")]);
    expect(toolCalls.map(({ output }) => output)).toEqual(["heard a"]);
  });

  test.each([
    ["ids of their own", [whole("c", "a"), whole("d", "a")]],
    ["indexes of their own", [whole(undefined, "a"), whole(undefined, "a", 1)]],
    ["no ids at all", [whole(undefined, "a"), whole(undefined, "a")]],
  ])("two like ones with %s both run", async (_name, events) => {
    const { toolCalls } = await against([asks(...events), says("Done.")]);
    expect(toolCalls.map(({ output }) => output)).toEqual(["heard a", "heard a"]);
  });

  test("a fragment that only looks like a repeat is added", async () => {
    const { toolCalls } = await against([asks(piece(0, "c", "echo", '{"a":'), more('{"a":1}'), more("}")), says("Ok")]);
    expect(toolCalls.map(({ args }) => args)).toEqual([{ a: { a: 1 } }]);
  });

  test("in a reply that is not streamed, one with no arguments is not taken for the start of the next", async () => {
    const tool_calls = ["", json("a")].map((text, at) => ({
      id: `c${at}`,
      function: { name: "echo", arguments: text },
    }));
    const { toolCalls } = await against([refuses(200, { choices: [{ message: { tool_calls } }] }), says("Done.")]);

    expect(toolCalls.map(({ args }) => args)).toEqual([{}, { text: "a" }]);
  });

  test("one that the last event of Responses leaves out still runs", async () => {
    const item = { type: "function_call", call_id: "c", name: "echo", arguments: json("a") };
    const first = [{ type: "response.output_item.done", item }, ...completed(message("Let me look."))];

    expect((await against([first, completed(message("Done."))], { api: "responses" })).toolCalls).toHaveLength(1);
  });

  test.each([
    ["chat", says("Ok.")],
    ["responses", completed(message("Ok."))],
  ])("over %s, one with an odd name goes back with a plain one", async (api, answer) => {
    const odd = { ...reply(""), calls: [{ id: "c", name: "city.weather", arguments: "{}" }] };
    const [body] = await bodiesFor([user("Go."), odd, result("c")], [answer], { api });

    expect(JSON.stringify(body)).toContain('"name":"city_weather"');
  });

  test("one that is sent again over Responses runs once", async () => {
    const item = { type: "function_call", call_id: "c", name: "echo", arguments: json("a") };
    const replies = [completed(item, item), completed(message("Done."))];

    expect((await against(replies, { api: "responses" })).toolCalls).toHaveLength(1);
  });
});

describe("Mistral", () => {
  const history = [
    { role: "system", content: "Be brief." },
    user("One."),
    user("Two."),
    reply("", "c"),
    result("c"),
    { role: "system", content: "Be kind." },
    user("Three."),
    reply("Yes."),
    reply("And yes."),
    user("Four."),
  ];
  const ALTERNATING = "system user assistant tool assistant user assistant user assistant user";

  test("content in parts is read whole, and its thinking apart", async () => {
    const thinking = { type: "thinking", thinking: [{ type: "text", text: "Check the load." }] };
    const { answer, view } = await against([
      [chunk({ content: [thinking] }), chunk({ content: [{ type: "text", text: "Not " }] }), ...says("safe.")],
    ]);

    expect([answer, view.turns.turns[0].ending.message.reasoning]).toEqual(["Not safe.", "Check the load."]);
  });

  test("its models get roles that alternate", async () => {
    const [body] = await bodiesFor(history, [says("Ok.")], { model: "mistralai/Devstral-Small" });
    expect([rolesOf(body), body.messages[0].content]).toEqual([ALTERNATING, "Be brief.\n\nBe kind."]);
  });

  test.each([
    [500, "After the optional system message, conversation roles must alternate user and assistant roles"],
    [400, "Unexpected role 'user' after role 'tool'"],
  ])("under another name, a %i shows that they must", async (status, reason) => {
    const [first, second] = await bodiesFor(history, [refusal(reason, status), says("Ok.")]);

    expect(rolesOf(first)).toBe("system user assistant tool system user assistant assistant user");
    expect([first.messages[1].content, rolesOf(second)]).toEqual(["One.\n\nTwo.", ALTERNATING]);
  });

  test("a history that ends with a reply gets a last word from the user", async () => {
    const [body] = await bodiesFor(history.slice(0, -1), [says("Ok.")], { model: "mistral-small" });
    expect(rolesOf(body)).toBe(ALTERNATING);
  });

  test("ids from elsewhere are replaced once they are refused", async () => {
    const reason = "Tool call id was c but must be a-z, A-Z, 0-9, with a length of 9.";
    const [, { messages }] = await bodiesFor(history, [refusal(reason), says("Ok.")]);

    expect([messages[2].tool_calls[0].id, messages[3].tool_call_id]).toEqual(["c00000001", "c00000001"]);
  });

  test("a refusal that no change could cure is not tried again", async () => {
    const { problem, bodies } = await against([refusal("Unexpected role 'system'")]);
    expect([problem.code, bodies.length]).toEqual(["model_refused", 1]);
  });
});

test("OpenRouter's fragments of reasoning go back as whole thoughts, each with its signature", async () => {
  const thinks = (part) => chunk({ reasoning_details: [{ type: "reasoning.text", index: 0, ...part }] });
  const sealed = { type: "reasoning.encrypted", data: "xyz" };
  const first = asks(
    thinks({ text: "Look ", signature: "" }),
    thinks({ text: "it up." }),
    thinks({ signature: "one" }),
    thinks({ text: "Again.", signature: "two" }),
    chunk({ reasoning_details: [sealed] }),
    piece(0, "c", "echo", json("a")),
  );
  const { bodies } = await against([first, says("Done.")]);

  expect(bodies[1].messages[2].reasoning_details).toEqual([
    { type: "reasoning.text", index: 0, text: "Look it up.", signature: "one" },
    { type: "reasoning.text", index: 0, text: "Again.", signature: "two" },
    sealed,
  ]);
});

test("a gateway's model that wants earlier thinking is not asked to think", async () => {
  const replies = [refusal("A final `assistant` message must start with a thinking block."), says("Ok.")];
  const bodies = await bodiesFor([user("Go."), reply("", "c"), result("c")], replies, { reasoningEffort: "low" });

  expect(bodies.map(({ reasoning_effort }) => reasoning_effort)).toEqual(["low", undefined]);
});

describe("Gemini", () => {
  const history = [user("Go."), reply("", "c", "d"), result("c"), result("d")];
  const signaturesIn = ({ messages }) =>
    messages.flatMap(({ tool_calls = [] }) => tool_calls).map((call) => call.extra_content?.google.thought_signature);

  test("a call that it did not write says so, and no seed is sent", async () => {
    const [body] = await bodiesFor(history, [says("Ok.")], { preset: "gemini", seed: 1 });
    expect([signaturesIn(body), body.seed]).toEqual([["skip_thought_signature_validator", undefined], undefined]);
  });

  test("a call that it did write keeps its own signature", async () => {
    const signed = fragment({ extra_content: { google: { thought_signature: "own" } } });
    const { bodies } = await against([asks(piece(0, "c", "echo", json("a")), signed), says("Ok.")], {
      preset: "gemini",
    });

    expect(signaturesIn(bodies[1])).toEqual(["own"]);
  });

  test("behind a proxy, its refusals teach both", async () => {
    const replies = [
      refusal('Invalid JSON payload received. Unknown name "seed": Cannot find field.'),
      refusal("Function call is missing a thought_signature in functionCall parts."),
      says("Ok."),
    ];

    expect((await bodiesFor(history, replies, { seed: 1 })).map((body) => [body.seed, signaturesIn(body)[0]])).toEqual([
      [1, undefined],
      [undefined, undefined],
      [undefined, "skip_thought_signature_validator"],
    ]);
  });
});

function completed(...output) {
  return [{ type: "response.completed", response: { id: "r", output } }];
}

function message(text) {
  return { type: "message", id: "msg_1", content: [{ text }] };
}

describe("OpenAI's Responses", () => {
  const thought = { type: "reasoning", id: "rs_1", summary: [], encrypted_content: "sealed" };
  const call = { type: "function_call", id: "fc_1", call_id: "c", name: "echo", arguments: json("a") };
  const idsIn = ({ input }) => input.slice(1, -1).map(({ id }) => id);
  const after = (...output) => against([completed(...output), completed(message("Done."))], { api: "responses" });

  test.each([
    ["all", [thought, message("So."), call], ["rs_1", "msg_1", "fc_1"]],
    ["none, if one is missing", [thought, { ...call, id: undefined }], [undefined, undefined]],
    ["none, if the order cannot be kept", [message("So."), thought, call], [undefined, undefined, undefined]],
    ["none, if reasoning cannot go back", [{ type: "reasoning", id: "rs_1" }, call], [undefined]],
  ])("of a reply's ids, there go back %s", async (_name, output, ids) => {
    expect(idsIn((await after(...output)).bodies[1])).toEqual(ids);
  });

  test("none go back once the reply has been edited", async () => {
    const { view } = await after(thought, call);
    const { message: original, wire } = view.turns.turns[0].ending;
    const edited = requestOf([user("Go."), { ...original, content: "Added." }, result("c")]);

    expect(idsIn(onTheWire(edited, wire).body)).toEqual([undefined, undefined, undefined]);
  });

  test("a summary that is refused is not asked for again, and the reason is on record", async () => {
    const reason = "Your organization must be verified to generate reasoning summaries.";
    const replies = [refusal(reason), completed(call), completed(message("Done."))];
    const { answer, bodies, retries } = await against(replies, { api: "responses", reasoningEffort: "low" });

    expect([answer, ...bodies.map(({ reasoning }) => reasoning)]).toEqual([
      "Done.",
      { effort: "low", summary: "auto" },
      { effort: "low" },
      { effort: "low" },
    ]);
    expect(retries).toMatchObject([{ waitMs: 0, problem: { params: { reason } } }]);
  });
});

describe("a run from release 1", () => {
  const baseUrl = "http://127.0.0.1:1/v1";

  test("shows the Chat body that it really sent", () => {
    const opaque = { author: `chat ${baseUrl} m`, fields: { reasoning_content: "Hm" }, calls: [{}] };
    const request = requestOf([user("One."), user("Two."), { ...reply("", "c"), opaque }, result("c")]);
    const { body } = onTheWire(request, { baseUrl, model: "m", api: "chat" });

    expect([rolesOf(body), body.messages[2].reasoning_content]).toEqual(["user user assistant tool", "Hm"]);
  });

  test("shows its reasoning's id, and goes on without it", () => {
    const thought = { type: "reasoning", encrypted_content: "sealed" };
    const opaque = { author: `responses ${baseUrl} m`, reasoning: [{ ...thought, id: "rs_1" }] };
    const request = requestOf([{ ...reply("", "c"), opaque }, result("c")]);
    const wire = { baseUrl, model: "m", api: "responses" };

    expect(onTheWire(request, wire).body.input[0]).toEqual({ ...thought, id: "rs_1" });
    expect(onTheWire(request, { ...wire, adjustments: ["all-ids-or-none"] }).body.input[0]).toEqual(thought);
  });
});
