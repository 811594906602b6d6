// The client over real HTTP on loopback.

import { execFile } from "node:child_process";
import { createServer } from "node:http";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { begin, outcomeOf } from "../../runner/run.fixture";
import { liveModel } from "./model";
import { onTheWire } from "./on-the-wire";
import { addressOf, against, chunk, fragment, refuses, requestOf, says } from "./server.fixture";

test("a continued response carries the instructions and only what is new, and a refusal falls back to the history", async () => {
  const asks = (id) => [
    {
      type: "response.completed",
      response: { id, output: [{ type: "function_call", call_id: id, name: "echo", arguments: '{"text":"a"}' }] },
    },
  ];
  const answers = [
    { type: "response.completed", response: { id: "r3", output: [{ type: "message", content: [{ text: "Done." }] }] } },
  ];
  const { bodies, answer } = await against(
    [asks("r1"), refuses(400, { error: { message: "not found" } }), asks("r2"), answers],
    { api: "responses", chain: true },
  );

  expect(bodies[1]).toMatchObject({
    previous_response_id: "r1",
    instructions: bodies[0].instructions,
    input: [{ type: "function_call_output", call_id: "r1" }],
  });
  expect([answer, bodies.slice(2).map((body) => [body.previous_response_id, body.input.length])]).toEqual([
    "Done.",
    [
      [undefined, 3],
      [undefined, 5],
    ],
  ]);
});

const whole = (letter) => ({ name: "echo", arguments: JSON.stringify({ text: letter }) });

test.each([
  [
    "one index for all",
    [
      { index: 0, id: "1", function: whole("a") },
      { index: 0, id: "2", function: whole("b") },
    ],
  ],
  [
    "no index and no id",
    [
      { id: "", function: whole("a") },
      { id: "", function: whole("b") },
    ],
  ],
  [
    "one id for all",
    [
      { index: 0, id: "x", function: whole("a") },
      { index: 1, id: "x", function: whole("b") },
    ],
  ],
  [
    "arguments as objects",
    ["a", "b"].map((letter, index) => ({ index, function: { name: "echo", arguments: { text: letter } } })),
  ],
  [
    "the last fragment under the next index",
    [
      { index: 0, id: "1", function: whole("a") },
      { index: 1, id: "2", function: { name: "echo", arguments: '{"text":"b' } },
      { index: 2, function: { name: null, arguments: '"}' } },
    ],
  ],
  [
    "interleaved fragments",
    [0, 1]
      .map((index) => ({ index, id: `c${index}`, function: { name: "echo", arguments: '{"text":' } }))
      .concat([
        { index: 0, function: { arguments: '"a"}' } },
        { index: 1, function: { arguments: '"b"}' } },
      ]),
  ],
])("two calls are read from a stream with %s", async (_name, fragments) => {
  const { toolCalls, bodies } = await against([
    [...fragments.map(fragment), chunk({}, "stop"), { choices: [] }],
    says("Done."),
  ]);

  expect(toolCalls.map(({ output }) => output)).toEqual(["heard a", "heard b"]);
  expect(new Set(bodies[1].messages.flatMap((message) => message.tool_call_id || [])).size).toBe(2);
});

test("reasoning and signatures go back to their maker alone, and broken arguments go back as {}", async () => {
  const signature = { google: { thought_signature: "sig" } };
  const first = [
    chunk({ reasoning_content: "Hm" }),
    fragment({ id: "1", function: { name: "echo", arguments: "{" } }),
    fragment({ extra_content: signature }),
    chunk({}, "stop"),
  ];
  const { bodies, requests, view } = await against([first, says("Done.")]);

  expect(bodies[1].messages[2]).toMatchObject({
    reasoning_content: "Hm",
    tool_calls: [{ extra_content: signature, function: { arguments: "{}" } }],
  });
  expect(
    JSON.stringify(onTheWire(requests[1], { ...view.turns.turns[1].ending.wire, baseUrl: "http://127.0.0.1:1" })),
  ).not.toMatch(/"Hm"|"sig"/);
});

test.each([
  ["a 429", refuses(429, {})],
  ["a 503", refuses(503, {})],
  ["a dropped connection", (response) => response.destroy()],
  ["a stream that just ends", [chunk({ content: "Half" })]],
  ["an error inside a 200", [{ error: { message: "Overloaded" } }]],
  ["silence", (response) => response.writeHead(200, { "content-type": "text/event-stream" }).write(": wait\n\n")],
])("%s is retried, as no step", async (_name, failure) => {
  const { answer, view, steps } = await against([failure, says("Whole.")], { idleSeconds: 1 });
  expect([answer, steps, view.turns.turns[0].retries.length]).toEqual(["Whole.", 1, 1]);
});

test.each([
  [401, { error: { message: "Wrong key: secret-key-123" } }, "model_bad_key", 1],
  [400, [{ error: { message: "API key not valid: secret-key-123" } }], "model_bad_key", 1],
  [400, { error: { message: "request (5000 tokens) exceeds the available context size" } }, "model_overflow", 1],
  [404, { error: "model 'm' not found" }, "model_unknown", 1],
  [404, {}, "model_no_endpoint", 1],
  [422, {}, "model_refused", 1],
  [500, {}, "model_busy", 5],
])("%i %j is %s after %i tries, and the key is not kept", async (status, body, code, tries) => {
  const { problem, bodies, view } = await against([refuses(status, body)], { key: "secret-key-123" });

  expect([problem.code, bodies.length]).toEqual([code, tries]);
  expect(JSON.stringify(view.events)).not.toContain("secret-key-123");
});

test("a prompt count far below what was sent gets a warning", async () => {
  const { view } = await against([[...says("Ok."), { choices: [], usage: { prompt_tokens: 2048 } }]], {
    scenario: { task: "word ".repeat(9000) },
  });
  expect(view.turns.turns[0].ending.warnings[0].code).toBe("model_input_cut");
});

test("a cancel cuts a retry's wait short", async () => {
  const model = liveModel(
    { baseUrl: await addressOf(createServer((_, response) => refuses(429, {})(response))), model: "m", api: "chat" },
    "",
    { firstWaitMs: 600_000 },
  );
  const run = begin({}, { model, onEvent: ({ type }) => type === "model.retried" && run.cancel() });

  expect((await outcomeOf(run)).stopReason).toBe("cancelled");
});

test.each([
  ["chat", "/chat/completions", ["Authorization: Bearer one"]],
  ["responses", "/responses", ["Authorization: Bearer one"]],
  ["anthropic", "/messages", ["x-api-key: two", "anthropic-version: 2023-06-01"]],
])("a curl command for %s gives a shell exactly the address, headers and body", async (api, path, headers) => {
  const request = requestOf([{ role: "user", content: 'it\'s $(touch x) `y` \\ "北京"\n' }]);
  const { body, curl } = onTheWire(request, { api, baseUrl: "http://127.0.0.1:1/v1" });
  const env = { PATH: process.env.PATH, OPENAI_API_KEY: "one", ANTHROPIC_API_KEY: "two" };
  const { stdout } = await promisify(execFile)("sh", ["-c", `curl() { printf '%s\\0' "$@"; }; ${curl}`], { env });
  const words = stdout.split("\0").slice(0, -1);

  expect(words[1]).toBe(`http://127.0.0.1:1/v1${path}`);
  expect(words.filter((_, at) => words[at - 1] === "-H")).toEqual([...headers, "Content-Type: application/json"]);
  expect(JSON.parse(words.at(-1))).toEqual(body);
});

test("a protocol that only a newer version knows is named", () => {
  expect(() => onTheWire(requestOf([]), { api: "telex" })).toThrow(/no API named "telex".*chat, responses/);
});
