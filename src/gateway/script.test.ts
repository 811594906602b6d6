import { describe, expect, onTestFinished, test, vi } from "vitest";
import { loadBundled } from "../scenarios/list";
import { liveModel } from "../models/live/model";
import { play } from "../runner/run.fixture";
import { reportOf } from "../views/report";
import { assistant, call, MANNERS, ORDERS, runAgent, scripted, system, toolNamed, user } from "./agent.fixture";

const DONE = { answer: "Refunded.", ran: ["get_order", "refund"] };
const says = (...texts) => ({ script: texts.map((say) => ({ say })) });

describe.each(MANNERS)("an agent on %j", (manner) => {
  test("gets each reply once, and its results reach the journal", async () => {
    const mock = await scripted(ORDERS);

    expect(await runAgent(mock, manner)).toEqual(DONE);
    expect(await mock.faults()).toEqual([]);
    expect(reportOf(mock.view())).toMatchObject({
      answer: "Refunded.",
      steps: 3,
      toolCalls: [
        { name: "get_order", args: { id: "B2" }, output: "lost" },
        { name: "refund", output: "refunded" },
      ],
    });
  });

  test("keeps its own place among others that run at once", async () => {
    const mock = await scripted({ ...ORDERS, expect: { maxToolCalls: 2 } });
    const agents = ["A", "B", "B", "C"].map((task) => runAgent(mock, { ...manner, task }));

    expect(await Promise.all(agents)).toEqual([DONE, DONE, DONE, DONE]);
    expect(await mock.faults()).toEqual([]);
    expect(new Set(mock.view().turns.turns.map(({ lane }) => lane)).size).toBe(4);
  });

  test("retries its way through scripted failures, which add no steps", async () => {
    const mock = await scripted({ script: ORDERS.script.map((entry) => ({ ...entry, fails: [429, 500] })) });

    expect(await runAgent(mock, { ...manner, retries: 2 })).toEqual(DONE);
    expect(await mock.faults()).toEqual([]);
    expect(mock.view().turns.turns.map(({ retries }) => retries.length)).toEqual([2, 2, 2]);
  });
});

test("clients that send the same request at once each get their own failures", async () => {
  // On a clock that stands still, no retry is too late, however busy the machine is.
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers());

  const mock = await scripted({ script: [{ say: "At last.", fails: [429, 500] }] });
  const outcomes = await Promise.all(Array.from({ length: 6 }, () => runAgent(mock, { retries: 2 })));

  expect([outcomes.map(({ answer }) => answer), await mock.faults()]).toEqual([Array(6).fill("At last."), []]);
});

describe("the place in the script", () => {
  test("is not moved by examples that the conversation opens with", async () => {
    const mock = await scripted(says("One.", "Two."));
    const opening = [user("Example?"), assistant("Example."), user("Begin.")];

    expect((await mock.chat(opening)).content).toBe("One.");
    expect((await mock.chat(opening)).content).toBe("One.");
    expect((await mock.chat([...opening, assistant("One."), user("More.")])).content).toBe("Two.");
  });

  test("moves on through replies that are all alike, with one turn of history", async () => {
    const mock = await scripted(says("OK", "OK", "OK", "End"));
    const said = [(await mock.chat([user("Go")])).content];
    while (said.length < 4) said.push((await mock.chat([user("Go"), assistant(said.at(-1)), user("Go")])).content);

    expect(said).toEqual(["OK", "OK", "OK", "End"]);
  });

  test("is kept by an agent that rewords a reply or renames its calls", async () => {
    const mock = await scripted({ script: [{ say: '{ "a": 1 }' }, call("look"), { say: "Seen." }] });
    const history = [user("Go"), assistant('{"a":1}'), user("More")];
    await mock.chat(history.slice(0, 1));

    const {
      tool_calls: [made],
    } = await mock.chat(history, { tools: [toolNamed("look")] });
    history.push(
      { ...assistant(null), tool_calls: [{ ...made, id: "own" }] },
      { role: "tool", tool_call_id: "own", content: "Sky" },
    );

    expect((await mock.chat(history)).content).toBe("Seen.");
    expect(reportOf(mock.view()).toolCalls).toMatchObject([{ name: "look", output: "Sky" }]);
  });

  test("is found in a history that was written by hand, which does not count as using the script", async () => {
    const mock = await scripted(says("One.", "Two."));

    expect((await mock.chat([user("Hi"), assistant("One."), user("More")])).content).toBe("Two.");
    expect(await mock.faults()).toEqual([expect.stringContaining("used 1 of the script's 2")]);
  });

  test("stays where it is when a request is sent again", async () => {
    const mock = await scripted(says("One.", "Two.", "Three."));
    const second = [user("Hi"), await mock.chat([user("Hi")]), user("More")];

    expect([(await mock.chat(second)).content, (await mock.chat(second)).content]).toEqual(["Two.", "Two."]);
  });
});

describe("ReAct text", () => {
  const FORMAT =
    "You have the tools sky and refund. Use this form:\nAction: a tool\nAction Input: its input\nObservation: its result\n";

  test("is followed through one growing prompt, and a follow-up that keeps only the answer", async () => {
    const mock = await scripted({
      script: [call("sky", { at: 1 }), { say: "sunny" }, call("sky", { at: 2 }), { say: "Rain." }],
    });
    async function solve(opening, observation) {
      let prompt = `${FORMAT}${opening}\nThought:`;
      prompt += `${(await mock.chat([user(prompt)])).content}\nObservation: ${observation}\nThought:`;
      return (await mock.chat([user(prompt)])).content;
    }

    expect(await solve("Question: Today?", "sunny")).toBe("Final Answer: sunny");
    expect(await solve("Human: Today?\nAI: sunny\nQuestion: Tomorrow?", "rain")).toBe("Final Answer: Rain.");
    expect(await mock.faults()).toEqual([]);
    expect(reportOf(mock.view())).toMatchObject({
      answer: "Rain.",
      toolCalls: [{ output: "sunny" }, { output: "rain" }],
    });
    expect(await solve("Question: Today?", "sunny")).toBe("Final Answer: sunny");
  });

  test("takes our own ReAct loop to the scripted answer", async () => {
    const weather = await loadBundled("weather");
    const mock = await scripted(weather);
    const model = liveModel({ baseUrl: mock.url, model: "m", api: "chat" });
    const [served, direct] = await Promise.all(
      [{ model }, {}].map((options) => play({ ...weather, loop: "react" }, options)),
    );

    expect(served.answer).toBe(direct.answer);
    expect(reportOf(mock.view()).toolCalls).toEqual(direct.toolCalls);
    expect(await mock.faults()).toEqual([]);
  });
});

describe("rules", () => {
  const TITLE = { when: { system: "title" }, say: "A lost order" };

  test("answer a side call in a lane of its own, even one that comes first", async () => {
    const mock = await scripted({ ...ORDERS, rules: [TITLE], expect: { answerEquals: "Refunded.", maxSteps: 3 } });

    expect((await mock.chat([system("Write a title."), user("Where is B2?")])).content).toBe("A lost order");
    expect(await runAgent(mock)).toEqual(DONE);
    expect(await mock.faults()).toEqual([]);

    const view = mock.view();
    expect(view.start.scenario.system).toBe("You handle orders.");
    expect(view.turns.turns.map(({ lane, role }) => `${lane} ${role}`)).toEqual([
      "side-1 aside",
      " turn",
      " turn",
      " turn",
    ]);
  });

  test("answer by a tool's result, use up no entry, and may fail first", async () => {
    const rules = [{ when: { result: "down" }, ...call("get_order"), fails: [503] }];
    const mock = await scripted({ script: [call("refund"), { say: "Done." }], rules });

    expect(await runAgent(mock, { tools: { refund: "down", get_order: "ok" }, retries: 1 })).toEqual({
      answer: "Done.",
      ran: ["refund", "get_order"],
    });
    expect(await mock.faults()).toEqual([]);
  });
});

test.each([false, true])("a dropped connection cuts the reply short (streamed: %s)", async (stream) => {
  const mock = await scripted({ script: [{ say: "At last, the whole of it.", fails: ["drop"] }] });

  await expect(runAgent(mock, { stream })).rejects.toThrow();
  expect(await mock.faults()).toEqual([expect.stringContaining("used 0 of the script's 1")]);
  expect((await runAgent(mock, { stream })).answer).toBe("At last, the whole of it.");
  expect(await mock.faults()).toEqual([]);
});

test("a scripted 429 says that it may be tried again at once", async () => {
  const mock = await scripted({ script: [{ say: "At last.", fails: [429] }] });
  const { status, headers } = await mock.post("/chat/completions", { model: "m", messages: [user("Hi")] });

  expect([status, headers.get("retry-after")]).toEqual([429, "0"]);
});

test("two mocks do not give their replies the same id", async () => {
  async function firstId() {
    const mock = await scripted(says("Hello."));
    return (await (await mock.post("/chat/completions", { model: "m", messages: [user("Hi")] })).json()).id;
  }

  expect(await firstId()).not.toBe(await firstId());
});

test("at a pace, a stream comes in pieces and holds the same reply", async () => {
  const mock = await scripted(says("A reply that is long enough to come in several pieces."), { pace: 200 });
  const response = await mock.post("/chat/completions", { model: "m", stream: true, messages: [user("Hi")] });
  const { value: first } = await response.body.getReader().read();

  expect(new TextDecoder().decode(first)).toMatch(/^data: /);
  expect((await runAgent(mock, { stream: true })).answer).toBe(
    "A reply that is long enough to come in several pieces.",
  );
});

test.each([
  ["/chat/completions", { messages: [user("Hi"), { role: "tool", tool_call_id: "x", content: "" }] }, 'Call "x"'],
  ["/responses", { input: [{ type: "item_reference", id: "msg_0" }] }, "item_reference"],
  ["/responses", { input: "Hi", previous_response_id: "resp_0" }, "previous_response_id"],
  ["/messages", { messages: [user("Hi")] }, "max_tokens"],
  ["/chat/completions", [], "JSON object"],
])("what a strict server refuses at %s is refused, and fails the agent: %j", async (path, body, reason) => {
  const mock = await scripted(ORDERS);
  const response = await mock.post(path, body);
  await runAgent(mock);

  expect([response.status, (await response.json()).error.message]).toEqual([400, expect.stringContaining(reason)]);
  expect(await mock.faults()).toEqual([expect.stringContaining(reason)]);
});
