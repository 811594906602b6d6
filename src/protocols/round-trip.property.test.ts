// Each protocol reads back what it writes.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readTranscript } from "../formats/transcripts/read";
import { readResponse } from "../models/live/response-body";
import { requestOf } from "../models/live/server.fixture";
import { wireFor } from "../models/live/wire";
import { PROTOCOLS } from "./list";

const RUNS = { seed: 15, numRuns: 100 };

const awkward = fc.constantFrom("\n\n", "\r\n", "data: [DONE]", '"', "\\", "{", "{}", " ", "北京", "😀", "\u2028");
const anyText = fc
  .array(fc.oneof(awkward, fc.string({ unit: "grapheme" })), { maxLength: 5 })
  .map((all) => all.join(""));
const words = anyText.filter((text) => text.trim() !== "");
const name = fc.stringMatching(/^[a-z][\w-]{0,12}$/);
const object = fc.dictionary(name, fc.oneof(anyText, fc.jsonValue({ maxDepth: 2 })), { maxKeys: 3 });
const call = fc.record({ name, arguments: object.map((value) => JSON.stringify(value)) });

const reply = fc
  .record({ content: fc.oneof(fc.constant(""), words), calls: fc.array(call, { maxLength: 3 }) })
  .filter(({ content, calls }) => content !== "" || calls.length > 0);

const withIds = ({ content, calls }, turn) => ({
  role: "assistant",
  content,
  calls: calls.map((each, index) => ({ id: `call_${turn}_${index}`, ...each })),
});

/** A reply is followed by its results, and by the user if it has none. */
const history = fc
  .record({
    system: words,
    task: words,
    turns: fc.array(fc.record({ reply, result: anyText, said: words, steers: fc.boolean() }), { maxLength: 4 }),
  })
  .map(({ system, task, turns }) => [
    { role: "system", content: system },
    { role: "user", content: task },
    ...turns.flatMap((turn, index) => {
      const message = withIds(turn.reply, index);
      const results = message.calls.map(({ id }) => ({ role: "tool", callId: id, content: turn.result }));
      const speaks = turn.steers || results.length === 0;

      return [message, ...results, ...(speaks ? [{ role: "user", content: turn.said }] : [])];
    }),
  ]);

const tools = fc.array(
  fc.record({ name, description: anyText, parameters: object.map((properties) => ({ type: "object", properties })) }),
  { maxLength: 2 },
);

const served = fc
  .record({
    reply,
    reasoning: fc.option(words, { nil: undefined }),
    truncated: fc.boolean(),
    counts: fc.tuple(...Array(4).fill(fc.nat(9999))),
  })
  .map(({ reply: said, reasoning, truncated, counts: [fresh, cached, spoken, thought] }) => ({
    id: "r",
    model: "m",
    message: { ...withIds(said, 0), reasoning },
    truncated,
    usage: { input: fresh + cached, cached, output: spoken + thought, reasoning: thought },
  }));

const sent = (value) => JSON.parse(JSON.stringify(value));

function messagesIn({ entries }) {
  return entries.flatMap(({ kind, text: content, calls, id }) => {
    if (kind === "reply") return { role: "assistant", content, calls };
    if (kind === "result") return { role: "tool", callId: id, content };
    return kind === "extra" ? [] : { role: kind, content };
  });
}

/** The network cuts bytes anywhere, even inside a character. */
function inPieces(text, size) {
  const bytes = new TextEncoder().encode(text);
  const pieces = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
    bytes.slice(at * size, (at + 1) * size),
  );

  return new Response(ReadableStream.from(pieces));
}

describe.each([...PROTOCOLS])("%s", (api, { client, server, read, transcript }) => {
  const wire = wireFor({ api, baseUrl: "http://127.0.0.1:1/v1", model: "m" });

  test("a server reads the request that a client writes, and finds no fault in it", () => {
    const property = fc.property(history, tools, (messages, offered) => {
      const body = sent(client.writeRequest(requestOf(messages, { tools: offered }), wire));

      expect(server.faultIn(body)).toBeUndefined();
      expect([messagesIn(read(body)), read(body).tools]).toEqual(sent([messages, offered]));
    });

    fc.assert(property, RUNS);
  });

  test.each([
    ["streams", (each) => server.writeStream(each).join("")],
    ["sends whole", (each) => JSON.stringify(server.writeReply(each), null, 2)],
  ])("a client reads the reply that a server %s", async (_name, write) => {
    const property = fc.asyncProperty(served, fc.integer({ min: 37, max: 999 }), async (each, size) => {
      const reader = client.readReply(wire);
      await readResponse(inPieces(write(each), size), reader, { onBytes() {}, onRead: () => reader.message() });
      const { opaque, ...message } = reader.message();

      expect(message).toEqual(each.message);
      expect(reader.ending.kind).toBe(each.truncated ? "truncated" : "complete");
      expect(reader.usage).toEqual({ ...each.usage, estimated: false });
    });

    await fc.assert(property, RUNS);
  });

  test("a log of a request and its reply is imported as one conversation", () => {
    const property = fc.property(history, served, (messages, each) => {
      const log = { request: client.writeRequest(requestOf(messages), wire), response: server.writeReply(each) };
      const { format, conversations } = readTranscript(JSON.stringify(log));
      const { reasoning = "", ...message } = each.message;
      const last = conversations[0].entries.findLast(({ kind }) => kind === "reply");

      expect([format, conversations.map(messagesIn)]).toEqual([transcript.format, [[...messages, message]]]);
      expect({ reasoning: "", ...last }).toMatchObject({ reasoning, truncated: each.truncated, usage: each.usage });
    });

    fc.assert(property, RUNS);
  });
});
