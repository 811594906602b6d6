// Anthropic's own SDK, held to loopback, against what we write.

import Anthropic from "@anthropic-ai/sdk";
import ts from "typescript";
import { expect, test } from "vitest";
import { createMockServer } from "../../gateway/server.fixture";
import { onTheWire } from "../../models/live/on-the-wire";
import { addressOf, reply, requestOf, result, user } from "../../models/live/server.fixture";

const asks = {
  role: "assistant",
  reasoning: "The user wants the weather in 北京.",
  content: "Let me look that up for you.",
  calls: [{ id: "c", name: "weather", arguments: '{"city":"北京","days":[1,2]}' }],
};
const ASK = { model: "m", max_tokens: 99, messages: [user("Hi")] };

async function connectedSdk() {
  const server = createMockServer((_body, replies) => ({
    message: replies ? reply("Sunny.") : asks,
    truncated: false,
  }));
  const { origin } = new URL(await addressOf(server));

  return new Anthropic({
    baseURL: origin,
    apiKey: "key",
    authToken: null,
    maxRetries: 0,
    fetch: (url, init) => {
      expect(new URL(url).origin).toBe(origin);
      return fetch(url, init);
    },
  });
}

test.each([
  ["whole", (sdk, body) => sdk.messages.create(body)],
  ["streamed", (sdk, body) => sdk.messages.stream(body).finalMessage()],
])("it reads a %s reply, and goes on from it", async (_name, send) => {
  const sdk = await connectedSdk();
  const first = await send(sdk, ASK);

  expect(first).toMatchObject({
    type: "message",
    role: "assistant",
    stop_reason: "tool_use",
    content: [
      { type: "thinking", thinking: asks.reasoning, signature: expect.stringMatching(/./) },
      { type: "text", text: asks.content },
      { type: "tool_use", id: "c", name: "weather", input: { city: "北京", days: [1, 2] } },
    ],
  });
  expect(Math.min(first.usage.input_tokens, first.usage.output_tokens)).toBeGreaterThan(0);

  const answered = user([{ type: "tool_result", tool_use_id: "c", content: "ok" }]);
  const messages = [...ASK.messages, { role: "assistant", content: first.content }, answered];
  expect(await send(sdk, { ...ASK, messages })).toMatchObject({
    stop_reason: "end_turn",
    content: [{ text: "Sunny." }],
  });
});

test("a text has no `citations`, since the AI SDK refuses a null there", async () => {
  const { content } = await (await connectedSdk()).messages.create(ASK);

  expect(content[1]).toEqual({ type: "text", text: asks.content });
});

/** Compiles each body as a request of the SDK's, and gives the line of each that does not fit. */
function misfitsAmong(bodies) {
  const path = `${import.meta.dirname}/bodies.ts`;
  const source = [
    'type Body = import("@anthropic-ai/sdk/resources/messages").MessageCreateParamsStreaming;',
    ...bodies.map((body) => `(${JSON.stringify(body)}) satisfies Body;`),
  ].join("\n");

  const options = { strict: true, module: ts.ModuleKind.Preserve, lib: ["lib.es2023.d.ts"], types: [] };
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (name === path ? source : ts.sys.readFile(name));
  const program = ts.createProgram([path], options, host);

  return program
    .getSemanticDiagnostics(program.getSourceFile(path))
    .map(({ file, start }) => file.getLineAndCharacterOfPosition(start).line);
}

test("our requests fit its types", { timeout: 60_000 }, () => {
  const wire = { api: "anthropic", preset: "anthropic", baseUrl: "http://127.0.0.1:1/v1", model: "m" };
  const layout = [
    { type: "thinking", thinking: "Hm.", signature: "s" },
    { type: "redacted_thinking", data: "d" },
  ];
  const signed = { ...asks, opaque: { author: `anthropic ${wire.baseUrl} m`, layout } };
  const request = requestOf(
    [{ role: "system", content: "Be brief." }, user("Hi"), signed, { ...result("c"), isError: true }, user("Well?")],
    {
      tools: [{ name: "weather", description: "Looks it up", parameters: {} }],
      stop: ["End"],
      schema: { type: "object", additionalProperties: false },
    },
  );

  const bodies = [
    { extraBody: { no_such_field: 1 } },
    { toolChoice: "auto", reasoningEffort: "none" },
    { toolChoice: "required", reasoningEffort: "minimal" },
    { toolChoice: "none", reasoningEffort: "high", adjustments: ["thinking-budget"] },
  ].map((settings) => onTheWire(request, { ...wire, ...settings }).body);

  // The first is there to show that a misfit would be found.
  expect(misfitsAmong(bodies)).toEqual([1]);
});

test("it lists the models", async () => {
  const ids = [];
  for await (const { id } of (await connectedSdk()).models.list()) ids.push(id);

  expect(ids).toEqual(["scripted"]);
});

const use = { type: "tool_use", id: "c", name: "weather", input: {} };
const answer = { type: "tool_result", tool_use_id: "c" };
const after = (said, ...heard) => ({ messages: [user("Hi"), { role: "assistant", content: said }, user(heard)] });

test.each([
  ["no token limit", { max_tokens: undefined }, /max_tokens/],
  ["a call with no result", after([use], { type: "text", text: "Well?" }), /"c" and its output/],
  ["a result after text", after([use], { type: "text", text: "Here" }, answer), /Results must come before/],
  ["unsigned thinking", after([{ type: "thinking", thinking: "Hm" }, use], answer), /signature/],
  ["blank text", after([{ type: "text", text: " " }, use], answer), /white space/],
])("it reads our refusal of %s", async (_name, change, reason) => {
  const sdk = await connectedSdk();
  const error = await sdk.messages.create({ ...ASK, ...change }).catch((thrown) => thrown);

  expect(error).toBeInstanceOf(Anthropic.BadRequestError);
  expect(error.error).toEqual({
    type: "error",
    error: { type: "invalid_request_error", message: expect.stringMatching(reason) },
  });
});
