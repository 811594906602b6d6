// A server that cannot keep to a reply's schema is asked for text instead.

import { expect, test } from "vitest";
import { liveModel } from "./model";
import { callOf, chunk, refuses, requestOf, says, serving, user } from "./server.fixture";

const request = requestOf([user("Hi")], { schema: { type: "object", additionalProperties: false } });
const refusal = (status, message) => refuses(status, { error: { message } });
const answer = says("{}");

/** Makes two calls. Gives how each ended, and for every request whether it had the schema. */
async function askTwice(replies, connection = {}) {
  const { baseUrl, bodies } = await serving(replies);
  const model = liveModel({ baseUrl, model: "m", api: "chat", ...connection }, undefined, {
    firstWaitMs: 1,
    retries: 1,
  });
  const ask = () =>
    model.complete(request, callOf()).then(
      ({ message }) => message.content,
      ({ problem }) => problem.code,
    );

  const ends = [await ask(), await ask()];
  return { ends, sent: bodies.map((body) => JSON.stringify(body).includes("json_schema")) };
}

test.each([
  ["names the field", refusal(400, "This response_format type is unavailable now")],
  ["names it in a 500", refusal(500, "Failed to compile the grammar")],
  ["names nothing", refusal(422, "参数错误")],
  ["seems to blame the model", refusal(404, "No such model for these parameters")],
  ["seems to blame the key", refusal(403, "Not in your plan")],
  ["puts the JSON in its reasoning", [chunk({ reasoning_content: "{}" }, "stop")]],
])("a server that %s is asked again at once without the schema, and from then on", async (_name, first) => {
  expect(await askTwice([first, answer])).toEqual({ ends: ["{}", "{}"], sent: [true, false, false] });
});

test.each([
  ["a 500", refusal(500, "Internal error")],
  ["an error in the stream", [{ error: { message: "Oops" } }]],
  ["a dropped connection", (response) => response.destroy()],
])("after %s the schema is kept for the retries, and left out of one last try", async (_name, fails) => {
  expect(await askTwice([fails, answer])).toEqual({ ends: ["{}", "{}"], sent: [true, true, true] });
  expect(await askTwice([fails, fails, answer])).toEqual({ ends: ["{}", "{}"], sent: [true, true, false, false] });
});

test.each(["chat", "responses", "anthropic"])("%s keeps the schema if leaving it out did not help", async (api) => {
  expect(await askTwice([refusal(400, "No.")], { api })).toEqual({
    ends: ["model_refused", "model_refused"],
    sent: [true, false, true, false],
  });
});

test.each([
  ["model_needs_key", refusal(401, "Who are you?"), 2],
  ["model_busy", refusal(429, "Slow down"), 4],
  ["model_filtered", [chunk({}, "content_filter")], 2],
])("%s is not put down to the schema", async (code, fails, requests) => {
  expect(await askTwice([fails])).toEqual({ ends: [code, code], sent: Array(requests).fill(true) });
});

test("a reply that is empty without the schema too, or cut before its text, is passed on", async () => {
  expect(await askTwice([says("")])).toEqual({ ends: ["", ""], sent: [true, false, false] });
  expect(await askTwice([[chunk({}, "length")]])).toEqual({ ends: ["", ""], sent: [true, true] });
});

test("a refusal of the user's own format is reported", async () => {
  const extraBody = { response_format: { type: "json_schema" } };

  expect(await askTwice([refusal(400, "Bad response_format")], { extraBody })).toEqual({
    ends: ["model_refused", "model_refused"],
    sent: [true, true],
  });
});

const tools = [{ name: "look", description: "Looks", parameters: { type: "object" } }];

/** Makes a call with tools and then one without. Gives for every request whether it had the schema. */
async function askWithToolsFirst(replies, connection = {}) {
  const { baseUrl, bodies } = await serving(replies);
  const model = liveModel({ baseUrl, model: "m", api: "chat", ...connection });

  for (const each of [{ ...request, tools }, request]) await model.complete(each, callOf());
  return bodies.map((body) => "response_format" in body);
}

test.each([
  ["refuses", refusal(400, "response_format cannot be combined with function calling")],
  ["says nothing to", says("")],
])("a server that %s a schema beside tools still gets one without them", async (_name, first) => {
  expect(await askWithToolsFirst([first, answer])).toEqual([true, false, true]);
});

test("a local server gets no schema beside tools, since its grammar could keep them from being called", async () => {
  expect(await askWithToolsFirst([answer], { preset: "ollama" })).toEqual([false, true]);
  expect(await askWithToolsFirst([answer])).toEqual([true, true]);
});
