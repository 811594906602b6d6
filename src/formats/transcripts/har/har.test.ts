// A HAR file gives the conversations in its calls to a model, and nothing else that it holds.

import { expect, test } from "vitest";
import { PROTOCOLS } from "../../../protocols/list";
import { EXPORTS } from "../../exports/list";
import { answer, ask, chat, lines, OUTLINE, result, written } from "../conversation.fixture";
import { harEntry, harOf } from "../frameworks.fixture";
import { readTranscript } from "../read";
import { outlinesOf, repliesOf, viewsOf, warningsOf } from "../samples.fixture";

const PATH = "/v1/chat/completions";
const asking = (messages, message, options) => harEntry(PATH, { messages }, { choices: [{ message }] }, options);
const first = asking([chat[0]], chat[1], { second: 1 });
const second = asking(chat.slice(0, 3), chat[3], { second: 5 });
const says = (role, content) => ({ role, content });

test("no header, cookie or address is kept, and a key that a body repeats is hidden", () => {
  const secrets = ["bearer-0451-key", "header-0452-key", "query-0453-key", "cookie-0454-value", "field-0455-key-Zq8"];
  const request = {
    url: `https://user:hidden@models.example${PATH}?key=${secrets[2]}&trace=hidden`,
    queryString: [{ name: "trace", value: "hidden" }],
    cookies: [{ name: "id", value: secrets[3] }],
    headers: [
      { name: "Authorization", value: `Bearer ${secrets[0]}` },
      { name: "x-api-key", value: secrets[1] },
      { name: "x-tenant", value: "hidden" },
    ],
  };
  const response = { headers: [{ name: "set-cookie", value: "id=hidden" }] };
  const complaint = { error: { message: `Refused ${secrets.slice(0, 4).join(" and ")}` } };
  const refused = harEntry(PATH, { messages: [chat[0]], api_key: secrets[4] }, complaint, {
    status: 401,
    request,
    response,
  });
  const saved = EXPORTS.run.write(viewsOf(harOf(refused, first, second))[0], "");

  expect(saved).toContain("Refused REDACTED_");
  expect([...secrets, "hidden", "models.example"].filter((each) => saved.includes(each))).toEqual([]);
});

test("requests that are not a model's are passed over, and calls are put in order of time", () => {
  const others = [
    harEntry("/app.js", "", "let a;", { request: { method: "GET" } }),
    harEntry(PATH, "", "", { request: { method: "OPTIONS" } }),
    harEntry("/v1/embeddings", { model: "m", input: ask }, { data: [] }),
    harEntry("/v1/messages/count_tokens", { model: "m", messages: [chat[0]] }, { input_tokens: 3 }),
    harEntry("/chain/invoke", { input: ask }, { output: answer }),
    harEntry("/rooms/7/messages", { text: "Hello." }, { ok: true }),
  ];
  const saved = harOf(second, ...others, first);

  expect([outlinesOf(saved), warningsOf(saved)]).toEqual([[OUTLINE], []]);
  expect(repliesOf(saved)).toMatchObject([
    { start: 1000, end: 1250 },
    { start: 5000, end: 5250 },
  ]);
  expect([...viewsOf(saved)[0].turns.calls.values()][0].finished.ms).toBe(3750);
  expect(() => readTranscript(harOf(...others))).toThrow("no call to a model");
});

test("a call to an API that is not read is counted", () => {
  const foreign = harEntry("/api/chat", { model: "m", messages: [chat[0]] }, { message: chat[3] });

  expect(warningsOf(harOf(first, foreign))).toEqual([{ code: "transcript_har_unknown", count: 1 }]);
  expect(() => readTranscript(harOf(foreign))).toThrow("an API that Loopglass does not read: 1");
});

test.each([...PROTOCOLS])("a reply of %s is read from a stream in base64", (_name, { path, server }) => {
  const message = { role: "assistant", content: ask, calls: [] };
  const events = server.writeStream({ id: "r", model: "m", message, truncated: false, usage: { input: 9, output: 4 } });
  const content = { encoding: "base64", text: Buffer.from(events.join("")).toString("base64") };
  const sent = path === "/responses" ? { input: ask } : { messages: [chat[0]] };

  expect(repliesOf(harOf(harEntry(`/v1${path}`, sent, "", { response: { content } })))).toMatchObject([
    { text: ask, model: "m", usage: { input: 9 } },
  ]);
});

test.each([
  [
    "/v1beta/models/m:streamGenerateContent?alt=sse",
    { contents: [{ parts: [{ text: ask }] }] },
    `data: ${lines({ candidates: [{ content: { parts: [{ text: answer }] }, finishReason: "STOP" }] })}\r\n\r\n`,
  ],
  ["/model/m/converse", { messages: [chat[0]] }, { output: { message: chat[3] }, stopReason: "end_turn" }],
  ["/model/m/invoke", { messages: [chat[0]] }, { ...chat[3], stop_reason: "end_turn" }],
  [
    "/openai/deployments/m/chat/completions?api-version=1",
    { messages: [chat[0]] },
    { choices: [{ message: chat[3] }] },
  ],
])("a call to %s is read", (path, sent, received) => {
  expect(outlinesOf(harOf(harEntry(path, sent, received)))).toEqual([[OUTLINE[0], OUTLINE[3]]]);
});

test("a call that failed is a note, and trying it again repeats nothing", () => {
  const failing = (status, at) => harEntry(PATH, { messages: chat.slice(0, 3) }, "Busy.", { status, second: at });

  expect(outlinesOf(harOf(first, failing(429, 2), failing(0, 3), second))).toEqual([
    [...OUTLINE.slice(0, 3), "note HTTP 429", "note failed", OUTLINE[3]],
  ]);
});

test.each([
  ["not saved", {}],
  ["damaged", { encoding: "base64", text: "%" }],
  ["binary", { encoding: "base64", text: "AAAAeg==" }],
])("a reply that is %s is counted, and the next request supplies it", (_name, content) => {
  const saved = harOf({ ...first, response: { status: 200, content } }, second);

  expect(outlinesOf(saved)).toEqual([[OUTLINE[0], "note response", ...OUTLINE.slice(1)]]);
  expect(warningsOf(saved)).toMatchObject([{ count: 1, kinds: "response" }]);
});

test("a side call is a conversation of its own, and a trimmed history or a new prompt is not", () => {
  const aside = asking([says("user", "Name this chat.")], says("assistant", "Weather"), { second: 2 });
  const trimmed = asking([says("system", "Be brief."), chat[1], chat[2]], chat[3], { second: 3 });

  expect(outlinesOf(harOf(first, aside, trimmed))).toEqual([
    [...OUTLINE.slice(0, 2), "note changed system prompt", ...OUTLINE.slice(2)],
    ["user: Name this chat.", "reply: Weather"],
  ]);
});

test("two conversations that were given the same answer stay apart", () => {
  const opening = (words) => [says("user", words), says("assistant", "Done.")];
  const starts = ["A", "B"].map((words) => asking(opening(words).slice(0, 1), opening(words)[1]));
  const sequel = asking([...opening("A"), chat[0]], chat[3], { second: 1 });

  expect(outlinesOf(harOf(...starts, sequel)).map(({ length }) => length)).toEqual([4, 2]);
});

test.each([
  ["the response's id", { previous_response_id: "r1", input: [] }],
  ["references to its items", { input: [chat[0], { type: "item_reference", id: "f" }] }],
])("a request may go on by %s", (_name, sent) => {
  const called = { type: "function_call", id: "f", call_id: "c", name: "weather", arguments: written };
  const output = { type: "function_call_output", call_id: "c", output: result };
  const saved = harOf(
    harEntry("/v1/responses", { input: ask }, { id: "r1", output: [called] }),
    harEntry("/v1/responses", { ...sent, input: [...sent.input, output] }, { id: "r2", output: [chat[3]] }),
  );

  expect([outlinesOf(saved), warningsOf(saved)]).toEqual([[OUTLINE], []]);
});

test.each(["Token", "Api-Key"])(
  "a key that is sent by the scheme %s is hidden in an error, however short",
  (scheme) => {
    for (const key of ["q7Lm20xVb81nRt55", "sesame"]) {
      const request = { headers: [{ name: "Authorization", value: `${scheme} ${key}` }] };
      const refused = harEntry(PATH, { messages: [chat[0]] }, `Who is ${key}?`, { status: 401, request });
      const kept = JSON.stringify(readTranscript(harOf(refused, first)));

      expect([kept.includes("Who is"), kept.includes(key)]).toEqual([true, false]);
    }
  },
);

test("a key in a request's settings or tools is kept nowhere, and a call's argument named `key` stays", () => {
  const keys = ["d41Source90xKq", "tiny", "t55Server71zPw", "u83Query26mJd"];
  const sent = {
    messages: [
      chat[0],
      { role: "assistant", content: [{ type: "text", text: "row-2025-0001", key: "row-2025-0001" }] },
    ],
    data_sources: keys.slice(0, 2).map((key) => ({ parameters: { authentication: { type: "api_key", key } } })),
    tools: [{ type: "mcp", headers: { Authorization: `Token ${keys[2]}` } }],
    mcp_servers: [{ url: `https://tools.example/sse?access=${keys[3]}` }],
  };
  const kept = JSON.stringify(
    readTranscript(harOf(harEntry(PATH, sent, `No: ${keys[0]}, ${keys[2]}`, { status: 400 }))),
  );

  expect(keys.filter((key) => kept.includes(key))).toEqual([]);
  expect(kept).toContain("row-2025-0001");
});

const numbered = { role: "assistant", tool_calls: [{ id: "call_0", function: { name: "look", arguments: "{}" } }] };
const finishing = (task) =>
  asking(
    [says("user", task), numbered, { role: "tool", tool_call_id: "call_0", content: task }],
    says("assistant", task),
  );
const finished = (task) => [`user: ${task}`, "reply: look({})", `result: ${task}`, `reply: ${task}`];

test.each(["AB", "BA"])("conversations whose calls have one id keep their own results, in the order %s", (order) => {
  const starts = ["A", "B"].map((task) => asking([says("user", task)], numbered));

  expect(outlinesOf(harOf(...starts, ...[...order].map(finishing)))).toEqual([finished("A"), finished("B")]);
});

test("a conversation whose start was not saved does not join another by a numbered id", () => {
  expect(outlinesOf(harOf(asking([says("user", "A")], numbered), finishing("B")))).toEqual([
    finished("A").slice(0, 2),
    finished("B"),
  ]);
});

test.each([
  ["a HAR file", (pairs) => harOf(...pairs.map(([sent, received]) => harEntry("/v1/responses", sent, received)))],
  ["a log", (pairs) => lines(...pairs.flat())],
])("requests in %s go on with the conversation that they name", (_name, save) => {
  const pair = (conversation, input, item) => [
    { model: "m", conversation, input },
    { object: "response", output: [item] },
  ];
  const saved = save([
    pair("conv_a", ask, { type: "function_call", call_id: "c", name: "weather", arguments: written }),
    pair("conv_b", "Hello.", says("assistant", "Hi.")),
    pair({ id: "conv_a" }, [{ type: "function_call_output", call_id: "c", output: result }], chat[3]),
  ]);

  expect(outlinesOf(saved).map((outline) => outline.filter((line) => !line.startsWith("note")))).toEqual([
    OUTLINE,
    ["user: Hello.", "reply: Hi."],
  ]);
});
