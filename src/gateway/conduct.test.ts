import { describe, expect, test } from "vitest";
import { reportOf } from "../views/report";
import { assistant, call, ORDERS, runAgent, scripted, system, toolNamed, user } from "./agent.fixture";

const OFFER = { tools: ["get_order", "refund", "wipe"].map(toolNamed) };
const resultOf = ({ id }, content = "ok") => ({ role: "tool", tool_call_id: id, content });
const answered = (reply, content) => [reply, ...reply.tool_calls.map((each) => resultOf(each, content))];
const withCall = (reply, change) => ({ ...reply, tool_calls: [change(reply.tool_calls?.[0])] });
const lanesOf = (mock) => mock.view().turns.turns.map(({ lane }) => lane);

test("an agent that asks again for a reply that it was given fails, since it would refund twice", async () => {
  const mock = await scripted(ORDERS);
  const history = [user("Hi"), ...answered(await mock.chat([user("Hi")], OFFER))];
  await mock.chat(history, OFFER);
  await mock.chat([...history, ...answered(await mock.chat(history, OFFER))], OFFER);

  expect(await mock.faults()).toEqual([expect.stringContaining("Request 3 asks again for reply 2")]);
});

describe("an agent that sends a reply's calls back", () => {
  async function faultsAfter(calls, change) {
    const mock = await scripted({ script: [{ calls }, { say: "Done." }], expect: { maxToolCalls: 2 } });
    const reply = change(await mock.chat([user("Hi")], OFFER));
    await mock.chat([user("Hi"), ...answered(reply)], OFFER);

    return mock.faults();
  }
  const refund = { tool: "refund", args: { id: "B2", count: "1" } };
  const calling = (fields) => (reply) =>
    withCall(reply, (each) => ({ ...each, function: { ...each.function, ...fields } }));

  test.each([
    ["without one of them", [refund, { tool: "wipe" }], calling({}), 'without a result for the call to "wipe"'],
    ["under another name", [refund], calling({ name: "wipe" }), 'without a result for the call to "refund"'],
    ["with another value", [refund], calling({ arguments: '{"id":"Z9"}' }), 'other arguments: {"id":"Z9"}'],
  ])("%s fails", async (_how, calls, change, words) => {
    expect((await faultsAfter(calls, change))[0]).toContain(words);
  });

  test.each([
    ["with ids of its own", (reply) => withCall(reply, (each) => ({ ...each, id: "own" }))],
    ["as its schema reads them", calling({ arguments: '{ "count": 1, "id": "B2", "urgent": false }' })],
  ])("%s passes", async (_how, change) => {
    expect(await faultsAfter([refund], change)).toEqual([]);
  });
});

test("an agent that bars its tools does not offer them", async () => {
  const mock = await scripted({ script: [call("refund")] });
  await mock.chat([user("Hi")], { ...OFFER, tool_choice: "none" });

  expect(await mock.faults()).toEqual([expect.stringContaining("does not offer")]);
});

test("a reply that the agent did not wait for has not been given", async () => {
  const mock = await scripted({ script: [{ say: "A reply that takes its time." }] }, { pace: 1 });
  await (await mock.post("/chat/completions", { stream: true, messages: [user("Hi")] })).body.cancel();
  await mock.close();

  expect(await mock.faults()).toEqual([expect.stringContaining("used 0 of the script's 1")]);
});

test("an agent may be expected to give up", async () => {
  const mock = await scripted({ script: [{ fails: [401] }], expect: { stopReason: "model_error" } });
  await expect(runAgent(mock)).rejects.toThrow("401");

  expect(await mock.faults()).toEqual([]);
});

test("where rules answer everything, each client is still judged by itself", async () => {
  const rules = [
    { when: { result: "" }, say: "Done." },
    { when: {}, ...call("refund") },
  ];
  const mock = await scripted({ rules, expect: { called: [{ tool: "refund", outputContains: "refunded" }] } });
  await runAgent(mock);
  await runAgent(mock, { tools: { get_order: "", refund: "crashed" } });

  expect(await mock.faults()).toHaveLength(1);
});

test.each([
  [
    "a call with other arguments",
    [
      withCall(assistant(null), () => ({ id: "x", function: { name: "get_order", arguments: "{}" } })),
      resultOf({ id: "x" }),
    ],
  ],
  ["the script's own answer", [assistant("Refunded.")]],
])("an example that is %s moves no place", async (_name, example) => {
  const reply = await (await scripted(ORDERS)).chat([user("Example"), ...example, user("Go")], OFFER);

  expect(reply.tool_calls[0].function.name).toBe("get_order");
});

test("a conversation that the server keeps is followed by its id", async () => {
  const mock = await scripted({ script: [{ say: "One." }, { say: "Two." }] });
  const say = async (conversation) =>
    (await (await mock.post("/responses", { conversation, input: "Go" })).json()).output[0].content[0].text;

  expect([await say("a"), await say({ id: "b" }), await say("a"), await say("b")]).toEqual([
    "One.",
    "One.",
    "Two.",
    "Two.",
  ]);
});

describe("a request that shows the history to another model", () => {
  const rules = [{ when: { user: "Sum up" }, say: "Summary." }];
  const expectations = { answerEquals: "Refunded.", called: [{ tool: "get_order", outputContains: "lost" }] };

  test.each([
    ["with the same prompt and no tools", (history) => [[...history, user("Sum up")]]],
    [
      "as a sub-agent",
      ([, ...history]) => [[system("You help."), ...history, user("Sum up")], { tools: [toolNamed("find")] }],
    ],
  ])("%s leaves the main lane to the agent, in mid-run and after it", async (_how, aside) => {
    const mock = await scripted({ ...ORDERS, rules, expect: expectations });
    const history = [system("You handle orders."), user("Hi")];

    const first = await mock.chat(history, OFFER);
    await mock.chat(...aside([...history, ...answered(first, "not yet")]));
    history.push(...answered(first, "lost"));
    history.push(...answered(await mock.chat(history, OFFER)));
    history.push(await mock.chat(history, OFFER));
    await mock.chat([...history, user("Sum up")]);

    expect(lanesOf(mock).map((lane) => lane === "")).toEqual([true, false, true, true, false]);
    expect(await mock.faults()).toEqual([]);
  });

  test("but a handoff carries it on", async () => {
    const mock = await scripted({ script: [call("refund"), { say: "Hola." }] });
    const first = await mock.chat([system("You sort."), user("Hi")], OFFER);
    await mock.chat([system("You speak Spanish."), user("Hi"), ...answered(first)]);

    expect([lanesOf(mock), reportOf(mock.view()).answer]).toEqual([["", ""], "Hola."]);
  });
});

describe("a ReAct agent", () => {
  const FORMAT = "You have get_order and refund. Write Action: and Action Input: lines.\n";

  async function solve(mock, opening, { observe = () => "\nObservation: ok", keep = (text) => text, as = user } = {}) {
    const said = [];
    for (let prompt = FORMAT + opening; said.length < 6;) {
      const { content, message } = await mock.chat([as(prompt)]);
      said.push(/Action: (\w+)/.exec(content)?.[1] ?? content ?? message);
      if (!content?.includes("Action:")) break;

      prompt += `\n${keep(content)}${observe()}\nThought:`;
    }
    return said;
  }
  const WHOLE = ["get_order", "refund", "Final Answer: Refunded."];

  test.each([
    ["that keeps its scratchpad in the system message", { as: system }],
    ["that writes each input out anew", { keep: (text) => text.replace('{"id":"B2"}', "{'id': 'B2'}") }],
  ])("%s is followed", async (_how, manner) => {
    const mock = await scripted({ ...ORDERS, expect: { calledInOrder: ["get_order", "refund"] } });

    expect([await solve(mock, "Go", manner), await mock.faults()]).toEqual([WHOLE, []]);
  });

  test("that sends no observation fails", async () => {
    const mock = await scripted(ORDERS);
    await solve(mock, "Go", { observe: () => "" });

    expect((await mock.faults())[0]).toContain('without a result for the call to "get_order"');
  });

  test("is not misled by an earlier answer's words in a question or an observation", async () => {
    const mock = await scripted({ script: [call("get_order"), { say: "lost" }, call("refund"), { say: "Done." }] });
    const observe = () => "\nObservation: the lost order\nstatus: lost";
    const first = ["get_order", "Final Answer: lost"];

    expect(await solve(mock, "Question: Where?")).toEqual(first);
    expect(await solve(mock, "Question: lost", { observe })).toEqual(first);
    expect(await solve(mock, "[AIMessage(content='lost')]\nQuestion: Refund it.", { observe })).toEqual([
      "refund",
      "Final Answer: Done.",
    ]);
  });
});
