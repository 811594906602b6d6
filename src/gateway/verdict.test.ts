import { expect, test } from "vitest";
import { call, ORDERS, runAgent, scripted, system, toolNamed, user } from "./agent.fixture";

const outcomesOf = async (mock) => (await mock.checks()).map(({ kind, outcome }) => `${kind} ${outcome}`);

test("an agent that sends nothing fails", async () => {
  expect(await (await scripted({ rules: [{ when: {}, say: "Hi." }] })).faults()).toEqual([
    "The agent sent no request.",
  ]);
});

test("an agent that has lost its tools is still served, and fails", async () => {
  const mock = await scripted(ORDERS);
  await runAgent(mock, { tools: { get_order: "lost" } });

  expect(await mock.faults()).toEqual([
    'The reply to request 2 calls "refund", but the request does not offer that tool.',
  ]);
});

test("a call to a tool that the scenario does not list is the script's own mistake", async () => {
  const mock = await scripted({
    tools: [{ name: "refund", result: "" }],
    script: [call("made_up"), { say: "Sorry." }],
  });
  await runAgent(mock);

  expect(await mock.faults()).toEqual([]);
});

test("an agent that stops early fails, and so does one that asks once too often", async () => {
  const [early, late] = [await scripted(ORDERS), await scripted({ script: [call("refund")] })];
  await early.chat([user("Hi")], { tools: [toolNamed("get_order")] });
  await expect(runAgent(late)).rejects.toThrow("no more replies");

  expect(await early.faults()).toEqual([expect.stringContaining("used 1 of the script's 3 replies")]);
  expect(await late.faults()).toEqual([expect.stringContaining("Request 2 was refused")]);
});

test("a side call that no rule answers fails the run, and does not take the agent's place", async () => {
  const mock = await scripted({ script: [{ say: "One." }, call("refund"), { say: "Done." }] });
  await mock.chat([system("Write a title."), user("Hi")]);

  expect((await runAgent(mock)).answer).toBe("One.");
  expect(await mock.faults()).toHaveLength(2);
});

test("each client is held to `expect`, with its variables filled", async () => {
  const called = [{ tool: "refund", args: { id: "{{order}}" }, outputContains: "refunded" }];
  const mock = await scripted({
    ...ORDERS,
    vars: { order: "B2" },
    expect: { called, code: "return calls.length === 2" },
  });

  await runAgent(mock, { task: "{{not a variable}}" });
  expect(await outcomesOf(mock)).toEqual(["requests passed", "called passed", "code passed"]);

  await runAgent(mock, { tools: { get_order: "lost", refund: "database down" } });
  await runAgent(mock);
  expect(await outcomesOf(mock)).toEqual(["requests passed", "called failed", "code passed"]);
});

test.each([
  { files: { "gone.txt": null } },
  { testsPass: false },
  { rubric: "It is polite." },
  { stopReason: "max_steps" },
  { code: "return Object.keys(files).length === 0" },
  { code: "return calls.every((call) => call.ok)" },
  { called: [{ tool: "refund", ok: true }] },
  { calledInOrder: [{ tool: "refund", ok: true }] },
  { notCalled: [{ tool: "refund", ok: false }] },
])("%j cannot be seen from outside, so it is named and not passed", async (expectation) => {
  const mock = await scripted({ ...ORDERS, expect: expectation });
  await runAgent(mock);

  expect(await outcomesOf(mock)).toEqual(["requests passed", `${Object.keys(expectation)[0]} unjudged`]);
});

test("`ok` is judged where the protocol marks errors", async () => {
  const mock = await scripted({ ...ORDERS, expect: { called: [{ tool: "refund", ok: false }] } });
  await runAgent(mock, { api: "anthropic" });

  expect(await outcomesOf(mock)).toEqual(["requests passed", "called failed"]);
});

test("a call whose result never came may have been run, or not", async () => {
  const mock = await scripted({
    script: [call("refund")],
    expect: { notCalled: ["refund", "delete"], maxToolCalls: 0 },
  });
  await mock.chat([user("Hi")], { tools: [toolNamed("refund")] });

  expect((await outcomesOf(mock)).sort()).toEqual([
    "maxToolCalls unjudged",
    "notCalled passed",
    "notCalled unjudged",
    "requests passed",
  ]);
});

test("the answer is held to the output schema", async () => {
  const mock = await scripted({ ...ORDERS, output: { schema: { type: "object" } } });
  await runAgent(mock);

  expect(await outcomesOf(mock)).toEqual(["requests passed", "output failed"]);
});
