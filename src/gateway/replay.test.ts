import { describe, expect, test } from "vitest";
import { forkJournal } from "../runner/fork";
import { fork, play } from "../runner/run.fixture";
import { reportOf } from "../views/report";
import { runnableScenario } from "../views/runnable-scenario";
import {
  call,
  MANNERS,
  ORDERS,
  recorded,
  replaying,
  runAgent,
  scripted,
  system,
  toolNamed,
  user,
} from "./agent.fixture";

const DONE = { answer: "Refunded.", ran: ["get_order", "refund"] };
const SHIPPED = { get_order: "shipped", refund: "refunded" };

describe.each(MANNERS)("a recording of an agent on %j", (manner) => {
  const record = () => recorded((server) => runAgent(server, manner));

  test("replays for two clients, streamed or not", async () => {
    const replay = await replaying(await record());

    expect(await Promise.all([true, false].map((stream) => runAgent(replay, { ...manner, stream })))).toEqual([
      DONE,
      DONE,
    ]);
    expect(await replay.faults()).toEqual([]);
  });

  test.each([
    [
      { prompt: "You sell hats." },
      /Request 1 .* message 1, the system prompt.\n.*You handle orders.\n.*You sell hats.$/,
    ],
    [{ tools: SHIPPED }, /Request 2 .* a tool's result.\n.*get_order: lost\n.*get_order: shipped$/],
    [{ tools: { get_order: "lost" } }, /Request 1 .* the tool "refund".\n.*"parameters".*\n.*\(none\)$/],
  ])("names what differs with %j", async (change, words) => {
    const replay = await replaying(await record());

    await expect(runAgent(replay, { ...manner, ...change })).rejects.toThrow("400");
    expect(await replay.faults()).toEqual([expect.stringMatching(words)]);
  });

  test("goes live from a changed result, at a server that knows nothing of the replies before", async () => {
    const upstream = await scripted({ rules: [{ when: { result: "shipped" }, say: "It is on its way." }] });
    const replay = await replaying(await record(), { upstream: upstream.url });

    expect(await runAgent(replay, { ...manner, tools: SHIPPED })).toEqual({
      answer: "It is on its way.",
      ran: ["get_order"],
    });
    expect(upstream.view().start.scenario).toMatchObject({ system: "You handle orders.", task: "Where is B2?" });
    expect(await replay.faults()).toEqual([expect.stringContaining("From request 2 on, the upstream answered")]);
  });

  test("that was edited in a fork has the real agent act on the edit", async () => {
    const view = await record();
    const message = { role: "assistant", content: "", calls: [{ id: "mine", name: "refund", arguments: "{}" }] };
    const events = forkJournal(view, view.turns.turns[0].seq, { kind: "reply", message });
    const upstream = await scripted({ rules: [{ when: { result: "refunded" }, say: "Quickly done." }] });
    const replay = await replaying({ events }, { upstream: upstream.url });

    expect(await runAgent(replay, manner)).toEqual({ answer: "Quickly done.", ran: ["refund"] });
    expect(await replay.faults()).toEqual([]);
  });
});

const chatOnce = (messages, rest) => recorded((server) => server.chat(messages, rest), { script: [{ say: "Hi." }] });

test.each([
  [{ temperature: 1 }, 'the setting "temperature"'],
  [{ model: "other" }, "the model"],
  [
    { tools: [{ type: "function", function: { ...toolNamed("a").function, strict: true } }] },
    'options of the tool "a"',
  ],
  [{ messages: [user("Hi ")] }, "Hi␣"],
  [{ messages: [user("Hi"), user("More")] }, "message 2"],
  [{ messages: [user("Hi"), { role: "critic", content: "Hm" }] }, "critic"],
])("%j is a difference", async (change, words) => {
  const terms = { temperature: 0, tools: [toolNamed("a")] };
  const replay = await replaying(await chatOnce([user("Hi")], terms));

  expect((await replay.chat([user("Hi")], { ...terms, ...change })).message).toContain(words);
});

test("an item that is neither a message nor a call is compared too", async () => {
  const asking = (approve) => (server) =>
    server.post("/responses", { input: [user("Hi"), { type: "mcp_approval_response", approve }] });
  const replay = await replaying(await recorded(asking(true), { script: [{ say: "Hi." }] }));

  expect([(await asking(true)(replay)).status, (await asking(false)(replay)).status]).toEqual([200, 400]);
});

const mcp = (host) => ({ type: "mcp", server_url: `https://${host}.example` });
const patched = (status) => [
  { type: "apply_patch_call", call_id: "c", operation: {} },
  { type: "apply_patch_call_output", call_id: "c", status },
];
const looked = (...ids) => [
  ...["a", "b"].map((id) => ({ type: "function_call", call_id: id, name: "look", arguments: "{}" })),
  ...ids.map((id) => ({ type: "function_call_output", call_id: id, output: "Sky" })),
];

test.each([
  [{ tools: [mcp("a"), mcp("b")] }, { tools: [mcp("c"), mcp("b")] }],
  [{ tools: [{ type: "search_1", name: "search" }] }, { tools: [{ type: "search_2", name: "search" }] }],
  [{ input: patched("completed") }, { input: patched("failed") }],
  [{ input: looked("a", "b") }, { input: looked("a", "a") }],
  [{}, { previous_response_id: "resp_0" }],
])("on Responses, %j differs from %j", async (before, after) => {
  const asking = (fields) => (server) => server.post("/responses", { input: "Hi", ...fields });
  const replay = await replaying(await recorded(asking(before), { script: [{ say: "Hi." }] }));

  expect([(await asking(after)(replay)).status, (await asking(before)(replay)).status]).toEqual([400, 200]);
});

test("who asks is no difference, and nor is text that is ignored", async () => {
  const view = await chatOnce([system("It is 09:15."), user("Hi")], { user: "a", metadata: { run: "1" } });
  const replay = await replaying(view, { ignore: [/\d\d:\d\d/g] });

  expect((await replay.chat([system("It is 17:40."), user("Hi")], { user: "b" })).content).toBe("Hi.");
  expect((await replay.chat([system("It was 17:40."), user("Hi")])).message).toContain("It was [ignored].");
});

test("results may come in any order, but not for each other's calls", async () => {
  const script = [{ calls: [{ tool: "look" }, { tool: "look" }] }, { say: "Seen." }];
  const answering = (pairs) => async (server) => {
    const reply = await server.chat([user("Hi")]);
    const results = pairs.map(([at, content]) => ({ role: "tool", tool_call_id: reply.tool_calls[at].id, content }));
    return server.chat([user("Hi"), reply, ...results]);
  };
  const replay = await replaying(
    await recorded(
      answering([
        [0, "a"],
        [1, "b"],
      ]),
      { script },
    ),
  );

  expect(
    (
      await answering([
        [1, "b"],
        [0, "a"],
      ])(replay)
    ).content,
  ).toBe("Seen.");
  expect(
    (
      await answering([
        [1, "a"],
        [0, "b"],
      ])(replay)
    ).message,
  ).toContain("a tool's result");
});

test("a recording that is not used up fails, and so does a request that is repeated", async () => {
  const asking =
    (...texts) =>
    async (server) => {
      for (const text of texts) await server.chat([user(text)]);
    };
  const view = await recorded(asking("A", "B"), { script: [{ say: "Hi." }] });
  const [short, long] = [await replaying(view), await replaying(view)];
  await asking("B")(short);
  await asking("B", "A", "B")(long);

  expect(await short.faults()).toEqual([expect.stringContaining("It never sent request 1")]);
  expect(await long.faults()).toEqual([expect.stringContaining("request 2 of the recording more often")]);
});

test("errors are replayed as they came, whether or not the agent got past them", async () => {
  const script = [
    { ...ORDERS.script[0], fails: [429] },
    { say: "Never.", fails: [500, 503] },
  ];
  const agent = (server) => runAgent(server, { retries: 1 }).catch(({ status }) => status);
  const view = await recorded(agent, { script });
  const replay = await replaying(view);

  expect(reportOf(view)).toMatchObject({ stopReason: "model_error", steps: 2 });
  expect([await agent(replay), replay.bodies.length, await replay.faults()]).toEqual([503, 4, []]);
});

const LONG_ORDER = { id: "B2", state: "lost", seen: "Oslo", token: "0123456789".repeat(4) };

test.each([
  ["indented JSON", JSON.stringify({ state: "lost" }, null, 2), '"state": "lost"'],
  ["a long line of JSON", JSON.stringify(LONG_ORDER), '{"id":"B2","state":"lost","seen":"Oslo"'],
  ["columns", "B2\tlost   today\r\nB3\tsent", "B2\tlost   today"],
  ["a long Chinese line", "丢".repeat(70), "丢".repeat(60)],
  ["an empty list", "[]", "[]"],
])("a scenario saved from a recording expects a telling part of %s", async (_, result, outputContains) => {
  const view = await recorded((server) => runAgent(server, { tools: { get_order: result, refund: "" } }));

  expect(runnableScenario(view).expect.called).toEqual([{ tool: "get_order", outputContains }, "refund"]);
});

describe("a recording with a side call and a sub-agent", () => {
  const rules = [
    { when: { system: "title" }, say: "A lost order" },
    { when: { system: "search", result: "found" }, say: "It is in Oslo." },
    { when: { system: "search" }, ...call("find") },
  ];
  const parts = (server) => [
    () => server.chat([system("Write a title."), user("B2")]),
    () => runAgent(server),
    () => runAgent(server, { prompt: "You search.", tools: { find: "found" } }),
  ];
  async function agent(server) {
    for (const part of parts(server)) await part();
  }
  const record = () => recorded(agent, { ...ORDERS, rules });

  test("gives each a lane, and replays in another order", async () => {
    const view = await record();
    const replay = await replaying(view);
    for (const part of parts(replay).reverse()) await part();

    expect(view.turns.turns.map(({ lane }) => lane)).toEqual(["side-1", "", "", "", "agent-2", "agent-2"]);
    expect(await replay.faults()).toEqual([]);
  });

  test("is saved as a scenario that passes here, and that serves the same agent", async () => {
    const scenario = runnableScenario(await record());
    const { answer, checks } = await play(scenario);
    const mock = await scripted(scenario);
    await agent(mock);

    expect([answer, checks.filter(({ outcome }) => outcome !== "passed")]).toEqual(["Refunded.", []]);
    expect(await mock.faults()).toEqual([]);
    expect(scenario.expect.called).toEqual([
      { tool: "get_order", outputContains: expect.stringContaining("lost") },
      { tool: "refund", outputContains: expect.stringContaining("refunded") },
    ]);
  });

  test("shows the calls of a sub-agent's reply that is edited in a fork", async () => {
    const view = await record();
    const message = { role: "assistant", content: "", calls: [{ id: "mine", name: "find", arguments: '{"at":1}' }] };
    const forked = await fork(view, view.turns.turns[4].seq, { kind: "reply", message });

    expect(forked.view.turns.turns[4].calls.map((each) => each.call)).toEqual(message.calls);
  });

  test("can be forked at any of its turns", async () => {
    const view = await record();
    const outcomes = await Promise.all(view.turns.turns.map(({ seq }) => fork(view, seq, { kind: "retry" })));

    expect(outcomes.map(({ answer }) => answer)).toEqual(Array(6).fill("Refunded."));
  });
});
