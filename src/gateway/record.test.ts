import { once } from "node:events";
import { createServer, request } from "node:http";
import { buffer, text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { addressOf, endless, MEGABYTE } from "../models/live/server.fixture";
import { reportOf } from "../views/report";
import { call, gateway, KEY, ORDERS, recorded, replaying, runAgent, scripted, user } from "./agent.fixture";

const ASK = { model: "m", messages: [user("Hi")] };
const event = (delta, finish = null) => `data: ${JSON.stringify({ choices: [{ delta, finish_reason: finish }] })}\n\n`;
const whole = (content) =>
  JSON.stringify({ choices: [{ message: { role: "assistant", content }, finish_reason: "stop" }] });

async function recorderOf(respond, path = "/v1") {
  const seen = [];
  const upstream = createServer(async (incoming, response) => {
    seen.push({ url: incoming.url, headers: incoming.headers, body: await text(incoming) });
    respond(response, incoming);
  });

  return { seen, ...(await gateway({ upstream: (await addressOf(upstream)).replace("/v1", path) })) };
}

/** With any header or path, which `fetch` would not send. */
async function send({ origin }, path, headers = {}, body = JSON.stringify(ASK), method = "POST") {
  const sending = request(origin, { method, path, headers }).end(body);
  const [[response]] = await Promise.all([once(sending, "response"), once(sending, "finish")]);

  return { status: response.statusCode, headers: response.headers, bytes: await buffer(response) };
}

describe("the bytes", () => {
  test("of a stream reach the agent before it has ended, and unchanged", async () => {
    const [first, rest] = [
      `: ping\r\n\r\n${event({ content: "北" })}`,
      `${event({ content: "京" }, "stop")}data: [DONE]\n\n`,
    ];
    let open;
    const recorder = await recorderOf((response) => (open = response).write(first));
    const body =
      '{ "model" : "m", "stream": true, "seed": 12345678901234567890, "messages": [{"role":"user","content":"Hi"}] }';

    const { body: stream } = await fetch(`${recorder.url}/chat/completions`, { method: "POST", body });
    const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
    expect((await reader.read()).value).toBe(first);

    open.end(rest);
    expect([(await reader.read()).value, (await reader.read()).done]).toEqual([rest, true]);
    expect([recorder.seen[0].body, reportOf(recorder.view()).answer]).toEqual([body, "北京"]);
  });

  test("of an endless stream are cut off at both ends, and the run says why", async () => {
    const { respond, closed } = endless("", event({ content: MEGABYTE }));
    const recorder = await recorderOf(respond);
    const { body } = await recorder.post("/chat/completions", { ...ASK, stream: true });

    await expect(body.pipeTo(new WritableStream())).rejects.toThrow();
    await Promise.all([closed, recorder.close()]);
    expect(reportOf(recorder.view()).problem.message).toContain("beyond 32 MB");
  });

  test("of an endless body give way to an error that is not tried again", async () => {
    const { respond, closed } = endless('{"a":"', MEGABYTE);
    const { status, bytes } = await send(await recorderOf(respond), "/v1/chat/completions");

    await closed;
    expect([status, String(bytes)]).toEqual([400, expect.stringContaining("beyond 32 MB")]);
  });

  test("of an error pass with its status and headers, and it is recorded", async () => {
    const error = '{"error":{"message":"Too long.","code":"context_length_exceeded"}}';
    const recorder = await recorderOf((response) => response.writeHead(400, { "x-request-id": "r1" }).end(error));
    const { status, headers, bytes } = await send(recorder, "/v1/chat/completions");

    expect([status, headers["x-request-id"], String(bytes)]).toEqual([400, "r1", error]);
    expect(String((await send(await replaying(recorder.view()), "/v1/chat/completions")).bytes)).toBe(error);
  });

  test("of a compressed reply pass as they are, and are still read", async () => {
    const packed = gzipSync(whole("Packed."));
    const recorder = await recorderOf((response) =>
      response.writeHead(200, { "content-encoding": "gzip" }).end(packed),
    );

    expect((await send(recorder, "/v1/chat/completions")).bytes).toEqual(packed);
    expect(reportOf(recorder.view()).answer).toBe("Packed.");
  });

  test("of a stream that breaks break for the agent too, and are no answer", async () => {
    const recorder = await recorderOf((response) =>
      response.write(event({ content: "Half" }), () => response.destroy()),
    );

    await expect(runAgent(recorder, { stream: true })).rejects.toThrow();
    await recorder.close();
    expect(reportOf(recorder.view())).toMatchObject({ answer: null, problem: { code: "agent_got_cut" } });
  });
});

test("an agent that hangs up ends the call to the upstream", async () => {
  let closed;
  const recorder = await recorderOf((response) => {
    closed = once(response, "close");
    response.write(event({ content: "On and on" }));
  });

  await (await recorder.post("/chat/completions", { ...ASK, stream: true })).body.cancel();
  await closed;
  await recorder.close();
  expect(reportOf(recorder.view()).problem.code).toBe("agent_hung_up");
});

test("an upstream that is not there gives 502", async () => {
  const gone = await scripted(ORDERS);
  await gone.close();

  await expect(runAgent(await gateway({ upstream: gone.url }))).rejects.toThrow(/502 .*could not reach the upstream/);
});

test("what a server sends beside the message is replayed, and a free-text call is a call", async () => {
  const output = [
    { id: "rs_9", type: "reasoning", summary: [], encrypted_content: "sealed" },
    { id: "ctc_9", type: "custom_tool_call", call_id: "c9", name: "patch", input: "+ line" },
  ];
  const recorder = await recorderOf((response) =>
    response.end(JSON.stringify({ id: "resp_9", status: "completed", output })),
  );
  await recorder.post("/responses", { model: "m", input: "Hi" });
  const replay = await replaying(recorder.view());

  expect(await (await replay.post("/responses", { model: "m", input: "Hi" })).json()).toMatchObject({
    id: "resp_9",
    output,
  });
  expect(recorder.view().turns.turns[0].calls[0].call).toEqual({ id: "c9", name: "patch", arguments: "+ line" });
});

test.each([
  { content: null, refusal: "I cannot." },
  { content: "See [1].", annotations: [{ type: "url_citation", url_citation: { title: "One" } }] },
  { content: null, function_call: { name: "look", arguments: "{}" } },
  { content: null, tool_calls: [{ id: "c", type: "custom", custom: { name: "patch", input: "+ line" } }] },
])("the Chat reply %j is replayed as it came", async (message) => {
  const recorder = await recorderOf((response) => response.end(event(message, "stop")));
  await (await recorder.post("/chat/completions", ASK)).text();
  const view = recorder.view();

  expect(await (await replaying(view)).chat(ASK.messages)).toEqual({ role: "assistant", refusal: null, ...message });
  expect(view.turns.calls.size).toBe(message.tool_calls || message.function_call ? 1 : 0);
});

test("a stream that is done without a finish reason is an answer", async () => {
  const recorder = await recorderOf((response) => response.end(`${event({ content: "All." })}data: [DONE]\n\n`));
  await (await recorder.post("/chat/completions", { ...ASK, stream: true })).text();

  expect(reportOf(recorder.view()).answer).toBe("All.");
});

test("an agent that stopped reading is given the same words in its replay, and may stop again", async () => {
  async function agent(server) {
    const { body } = await server.post("/chat/completions", { ...ASK, stream: true });
    let read = "";
    for await (const text of body.pipeThrough(new TextDecoderStream())) if ((read += text).includes("STOP")) break;
    return read;
  }
  const recorder = await recorderOf((response) => response.write(event({ content: "Up to STOP" })));
  await agent(recorder);
  await recorder.close();
  const replay = await replaying(recorder.view());

  expect(await agent(replay)).not.toContain("[DONE]");
  expect(await replay.faults()).toEqual([]);
});

test("a call to one of Azure's deployments is recorded, and keeps its path", async () => {
  const path = "/openai/deployments/mine/chat/completions?api-version=2";
  const recorder = await recorderOf((response) => response.end(whole("Hello.")), "");
  await send(recorder, path);

  expect([recorder.seen[0].url, reportOf(recorder.view()).answer]).toEqual([path, "Hello."]);
});

test("credentials in a body are not kept, and a cookie that is a number breaks no JSON", async () => {
  const recorder = await recorderOf((response) => response.end(whole("Hello.")));
  const body = {
    ...ASK,
    seed: 1767225600123456,
    extra_headers: { "x-api-key": "secret-1" },
    data_sources: [{ parameters: { authentication: { key: "secret-2" } } }],
    aws_secret_access_key: "secret-3",
    tools: [{ type: "mcp", server_url: "https://tools.example/mcp?api_key=secret-4" }],
  };
  await send(recorder, "/v1/chat/completions", { cookie: `ts=${body.seed}` }, JSON.stringify(body));

  expect(reportOf(recorder.view()).answer).toBe("Hello.");
  expect(JSON.stringify(recorder.view().events)).not.toContain("secret-");
});

test.each([
  ["/v1", "/v1/embeddings?a=1", "/v1/embeddings?a=1"],
  ["", "/v1/models", "/v1/models"],
  ["/openai/x/?api-version=2", "/v1/files?a=1", "/openai/x/files?api-version=2&a=1"],
  ["/v1", "/api/tags", "/api/tags"],
  ["/v1", "http://127.0.0.1:1/v1/models", "/v1/models"],
  ["/base/v1", "/v1/../../../models", "/base/models"],
])("with an upstream at %j, %s is passed on to it as %s and not recorded", async (base, path, reached) => {
  const recorder = await recorderOf((response) => response.end("As it was."), base);

  expect(String((await send(recorder, path)).bytes)).toBe("As it was.");
  expect([recorder.seen[0].url, recorder.bodies]).toEqual([reached, []]);
});

test("keys and cookies reach the upstream, and nothing that is kept", async () => {
  const secrets = [KEY, "cookie-value-0123456789", "query-key-0123456789", "upstream-key-0123456789"];
  const answers = [
    (response) => response.writeHead(401).end(JSON.stringify({ error: { message: `Bad: ${secrets}, sk-of***789` } })),
    (response) => response.writeHead(200, { "set-cookie": `s=${secrets[1]}` }).end(whole(`You said ${KEY}.`)),
  ];
  const recorder = await recorderOf((response) => answers.shift()(response), `/v1?key=${secrets[3]}`);
  const headers = { authorization: `Bearer ${KEY}`, cookie: `a=1; s=${secrets[1]}` };
  const tools = [{ type: "mcp", authorization: "mcp-token" }];
  const body = JSON.stringify({ model: "m", tools, messages: [user(`OPENAI_API_KEY=${KEY}`)] });

  while (answers.length > 0) await send(recorder, `/v1/chat/completions?api_key=${secrets[2]}`, headers, body);
  const kept = JSON.stringify(recorder.view().events);

  expect(recorder.seen[1]).toMatchObject({
    headers,
    body,
    url: `/v1/chat/completions?key=${secrets[3]}&api_key=${secrets[2]}`,
  });
  expect([...secrets, "sk-of", "mcp-token"].filter((secret) => kept.includes(secret))).toEqual([]);
  expect(reportOf(recorder.view()).answer).toBe("You said [key].");
});

describe("another site", () => {
  test.each([
    { origin: "https://other.example" },
    { origin: "http://localhost:3000" },
    { origin: "null" },
    { host: "rebound.example:4781" },
    { host: "127.0.0.1.rebound.example" },
    { "sec-fetch-site": "cross-site" },
  ])("that sends %j can use neither a recorder nor a recording", async (headers) => {
    const recorder = await recorderOf((response) => response.end(whole("Private.")));
    await send(recorder, "/v1/chat/completions");
    const replay = await replaying(recorder.view());
    await send(replay, "/v1/chat/completions");

    for (const server of [recorder, replay]) {
      for (const path of ["/v1/chat/completions", "/v1/models", "/loopglass/watch", "/loopglass/steer"]) {
        const response = await send(server, path, { ...headers, authorization: `Bearer ${server.secret}` });
        expect([response.status, response.headers["access-control-allow-origin"]]).toEqual([403, undefined]);
      }
    }
    expect([recorder.seen.length, await replay.faults()]).toEqual([1, []]);
  });

  test("may use a script only from this computer, or if it has been allowed", async () => {
    const mock = await scripted(ORDERS, { origins: ["https://mine.example"] });
    const from = async (origin) =>
      (await send(mock, "/v1/chat/completions", { origin })).headers["access-control-allow-origin"];

    expect(
      await Promise.all(["http://localhost:5173", "https://mine.example", "https://other.example"].map(from)),
    ).toEqual(["http://localhost:5173", "https://mine.example", undefined]);
  });

  test.each(["/loopglass/watch", "/loopglass/steer"])("needs the secret for %s, as does any program", async (path) => {
    const mock = await scripted(ORDERS);

    expect((await send(mock, path)).status).toBe(401);
    expect((await send(mock, path, { authorization: `Bearer ${"0".repeat(40)}` })).status).toBe(401);
  });
});

test.each([{}, { "transfer-encoding": "chunked" }])(
  "a body beyond the limit gets 413, and the mock goes on (%j)",
  async (headers) => {
    const mock = await scripted(ORDERS);
    const { status, bytes } = await send(mock, "/v1/messages", headers, Buffer.alloc(65 * 2 ** 20));

    expect([status, JSON.parse(bytes).error.message]).toEqual([413, "A request may hold at most 64 MB."]);
    expect((await runAgent(mock)).answer).toBe("Refunded.");
  },
);

describe("a recording grows linearly with its turns", () => {
  const scriptOf = (count) => ({
    script: [...Array.from({ length: count }, (_, id) => call("refund", { id })), { say: "Done." }],
  });
  const growth = async (agent) => {
    const [small, large] = await Promise.all([20, 80].map((count) => recorded(agent, scriptOf(count))));
    return JSON.stringify(large.events).length / JSON.stringify(small.events).length;
  };

  test.each([{ api: "chat" }, { api: "anthropic", keep: 10 }, { api: "responses", memory: "items" }])(
    "on %j",
    async (manner) => {
      expect(
        await growth((server) => runAgent(server, { ...manner, tools: { refund: "word ".repeat(100) } })),
      ).toBeLessThan(4.1);
    },
  );

  test("in one growing ReAct prompt", async () => {
    async function agent(server) {
      for (let prompt = "Write Action Input: lines.\nQuestion: Go\n"; !prompt.includes("Final");)
        prompt += `${(await server.chat([user(prompt)])).content}\nObservation: ${"word ".repeat(100)}\n`;
    }

    expect(await growth(agent)).toBeLessThan(4.1);
  });
});
