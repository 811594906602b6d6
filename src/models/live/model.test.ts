// Both adapters over real HTTP on loopback.

import { execFile } from "node:child_process";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test } from "vitest";
import { listen } from "../../cli/listen";
import { createMockServer } from "../../cli/mock-server";
import { begin, echo, outcomeOf, play } from "../../runner/run.fixture";
import { loadBundled } from "../../scenarios/list";
import { scriptedReply } from "../scripted/script";
import { curlCommand } from "./curl";
import { liveModel } from "./model";
import { wireRequest } from "./wire-request";

async function addressOf(server) {
  onTestFinished(() => server.close().closeAllConnections());
  return `${await listen(server, 0)}/v1`;
}

const chunk = (delta, finish = null) => ({ choices: [{ delta, finish_reason: finish }] });
const fragment = (call) => chunk({ tool_calls: [call] });
const says = (content) => [chunk({ content }, "stop")];
const refuses = (status, body) => (response) =>
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));

/** Each reply is a list of events, or a function that writes the response. The last one repeats. */
async function against(replies, { key = undefined, scenario = {}, ...connection } = {}) {
  const bodies = [];
  const server = createServer(async (request, response) => {
    const reply = replies[Math.min(bodies.push(JSON.parse(await text(request))), replies.length) - 1];
    if (typeof reply === "function") return reply(response);
    response
      .writeHead(200, { "content-type": "text/event-stream" })
      .end(reply.map((event) => `: ping\n\ndata: ${JSON.stringify(event)}\n\n`).join(""));
  });

  const model = liveModel({ baseUrl: await addressOf(server), model: "m", api: "chat", ...connection }, key, {
    firstWaitMs: 1,
  });
  return { ...(await play({ tools: [echo], ...scenario }, { model })), bodies };
}

describe.each([{ api: "chat" }, { api: "responses" }, { api: "responses", chain: true }])(
  "over %j, against a strict server",
  (options) => {
    test.each(["weather", "react-recovery", "slug-bug", "release-notes", "cart-total"])(
      "%s gives the scripted outcome, and the journal has the real bodies",
      async (name) => {
        const bundled = await loadBundled(name);
        const scenario = { ...bundled, limits: { ...bundled.limits, maxParallelSteps: 1 } };
        const bodies = [];
        let place;

        const server = createMockServer((body) => {
          bodies.push(body);
          return scriptedReply(scenario, place);
        });
        const live = liveModel({ baseUrl: await addressOf(server), model: "m", ...options });
        const model = {
          complete: (request, call) => {
            place = { ...request, ...call };
            return live.complete(request, call);
          },
        };
        const run = await play(scenario, { model });
        const scripted = await play(scenario);

        expect([run.answer, run.files, run.modelCalls]).toEqual([scripted.answer, scripted.files, bodies.length]);
        expect(
          run.view.turns.turns.map(({ ending }, index) => wireRequest(run.requests[index], ending.wire).body),
        ).toEqual(bodies);
        expect(bodies.some((body) => body.previous_response_id)).toBe(
          Boolean(options.chain) && name !== "react-recovery",
        );
      },
    );
  },
);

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
    JSON.stringify(wireRequest(requests[1], { ...view.turns.turns[1].ending.wire, baseUrl: "http://127.0.0.1:1" })),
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

test("a curl command gives a shell exactly the body", async () => {
  const body = { text: 'it\'s $(touch x) `y` \\ "北京"\n' };
  const { stdout } = await promisify(execFile)("sh", [
    "-c",
    `curl() { for last; do :; done; printf %s "$last"; }; ${curlCommand("u", body)}`,
  ]);

  expect(JSON.parse(stdout)).toEqual(body);
});
