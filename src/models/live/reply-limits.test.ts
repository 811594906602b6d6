// Servers that never stop, against the real limits.

import { expect, test } from "vitest";
import { readRunFile, writeRunFile } from "../../formats/run-file";
import { dataEvent } from "../../protocols/sse";
import { liveModel } from "./model";
import { against, callOf, chunk, endless, fragment, MEGABYTE, requestOf, serving, user } from "./server.fixture";

const block = (type) => dataEvent({ type: "content_block_start", index: 0, content_block: { type } });
const delta = (fields) => dataEvent({ type: "content_block_delta", index: 0, delta: fields });
const item = dataEvent({ type: "response.output_item.added", item: { type: "function_call", name: "echo" } });
const call = (fields) => dataEvent(fragment({ index: 0, function: fields }));

const TOO_LARGE = "model_reply_too_large";
const TOO_MANY = "model_too_many_parts";

test.each([
  [
    "text that says each time that it is finished",
    "chat",
    "",
    dataEvent(chunk({ content: MEGABYTE }, "stop")),
    TOO_LARGE,
  ],
  ["reasoning", "responses", "", dataEvent({ type: "response.reasoning_text.delta", delta: MEGABYTE }), TOO_LARGE],
  ["arguments", "chat", call({ name: "echo", arguments: '{"a":"' }), call({ arguments: MEGABYTE }), TOO_LARGE],
  ["a signature", "anthropic", block("thinking"), delta({ signature: MEGABYTE }), TOO_LARGE],
  ["one line", "chat", "data: ", MEGABYTE, TOO_LARGE],
  ["one event", "chat", "", `data: ${MEGABYTE}\n`, TOO_LARGE],
  ["a body that is not streamed", "chat", "[\n", `"${MEGABYTE}",\n`, TOO_LARGE],
  ["comments", "chat", "", `: ${MEGABYTE}\n\n`, "model_stream_too_long"],
  ["calls", "chat", "", call({ name: "echo", arguments: "{}" }), TOO_MANY],
  ["items", "responses", "", item, TOO_MANY],
  ["blocks", "anthropic", "", block("text"), TOO_MANY],
])("endless: %s", async (_what, api, opening, repeated, code) => {
  const { respond, closed } = endless(opening, repeated);
  const { baseUrl, bodies } = await serving([respond]);
  const reply = liveModel({ baseUrl, api, model: "m" }).complete(requestOf([user("Go.")]), callOf());

  await expect(reply).rejects.toMatchObject({ problem: { code } });
  await closed;
  expect(bodies).toHaveLength(1);
});

test("an endless reply stops its run, is not asked for in another form, and leaves a run that opens", async () => {
  const { respond } = endless("", dataEvent(chunk({ content: MEGABYTE })));
  const { problem, bodies, view } = await against([respond], {
    scenario: { output: { schema: { type: "object" } } },
  });
  const opened = readRunFile(writeRunFile({ title: "Endless", events: view.events }));

  expect([problem.code, bodies.length]).toEqual([TOO_LARGE, 1]);
  expect(opened.events.find(({ type }) => type === "model.failed").partial.content).toContain(MEGABYTE);
});

test("an endless error is named by how it begins", async () => {
  const { respond, closed } = endless("No such route. ", MEGABYTE, 400);
  const { problem } = await against([respond]);

  await closed;
  expect(problem.message).toContain("No such route.");
});

test("one line of 20 MB is a reply", async () => {
  const { baseUrl } = await serving([
    [{ ...chunk({ content: MEGABYTE.repeat(20) }, "stop"), usage: { prompt_tokens: 9 } }],
  ]);
  const { message } = await liveModel({ baseUrl, api: "chat", model: "m" }).complete(
    requestOf([user("Go.")]),
    callOf(),
  );

  expect(message.content.length).toBe(20 * 2 ** 20);
});
