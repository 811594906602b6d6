// The expected orders here are pi-agent-core's. bench/pi.test.js checks them against the real thing.

import { describe, expect, test } from "vitest";
import { messagesOf } from "../../core/request";
import { begin, call, done, echo, outcomeOf, play } from "../../runner/run.fixture";
import { ORDER_CASES, storyOf } from "./orders.fixture";

const hear = (text) => call("echo", { text });
const textsOf = (request) => messagesOf(request).map(({ content }) => content);
const warningsOf = ({ view }) =>
  view.events.flatMap(({ note, outcome }) => (note?.problem ?? outcome?.problem)?.code ?? []);

test.each(Object.entries(ORDER_CASES))("%s happens in pi's order", async (_name, { scenario, story }) => {
  expect(storyOf(await play(scenario))).toEqual(story);
});

describe("the tool pipeline", () => {
  test("turns each kind of bad call into an error result, and goes on", async () => {
    const script = [call("nope"), call("echo", '{"text":'), call("echo", { text: 1 }), call("locked"), hear("x"), done];
    const { view, status } = await play({
      tools: [echo, { name: "locked", result: 1 }],
      policy: { locked: "deny" },
      script,
    });

    expect(status).toBe("completed");
    expect([...view.turns.calls.values()].map(({ finished }) => finished.problem?.code)).toEqual([
      "unknown_tool",
      "unreadable_arguments",
      "invalid_arguments",
      "tool_denied",
      undefined,
    ]);
  });

  test("starts no call of a batch that does not fit the budget", async () => {
    const batch = { calls: [...hear("a").calls, ...hear("b").calls] };
    const { stopReason, toolCalls } = await play({ tools: [echo], limits: { maxToolCalls: 1 }, script: [batch] });

    expect([stopReason, toolCalls.map(({ ok }) => ok)]).toEqual(["max_tool_calls", [false, false]]);
  });

  test("cuts a long result with a mark, and keeps details and progress from the model", async () => {
    const tools = [
      { name: "big", code: 'progress("Half way"); return { content: "x".repeat(500), details: { secret: 1 } };' },
    ];
    const { toolCalls, view } = await play({ tools, limits: { maxOutputChars: 100 }, script: [call("big"), done] });

    expect(toolCalls[0].output).toMatch(/^x{75}\n\[… 400 characters cut …\]\nx{25}$/);
    expect([...view.turns.calls.values()][0].finished).toMatchObject({
      progress: ["Half way"],
      details: { value: { secret: 1 } },
    });
  });

  test("loses no sibling call while it waits for an approval", async () => {
    const run = begin({
      tools: [echo, { name: "risky", result: "ok" }],
      policy: { risky: "ask" },
      script: [{ calls: [...hear("a").calls, { tool: "risky" }] }, done],
    });
    expect((await outcomeOf(run)).stopReason).toBe("approval_required");

    run.approve(run.events.at(-1).of, true);
    expect((await outcomeOf(run)).toolCalls.map(({ output }) => output)).toEqual(["heard a", "ok"]);
  });
});

describe("turn hooks", () => {
  const chat = (hooks, script = [hear("a"), done]) =>
    play({ system: "Be nice.", tools: [echo, { name: "other", result: 1 }], hooks, script });

  test("prepareRequest's changes last, and a change of tools is announced", async () => {
    const { requests } = await chat(
      { prepareRequest: 'if (turn === 2) return { system: "Be brief.", tools: ["echo"] };' },
      [hear("a"), hear("b"), done],
    );

    expect(requests.map(({ tools }) => tools.length)).toEqual([2, 1, 1]);
    expect(textsOf(requests[2])).toEqual(
      expect.arrayContaining(["Be brief.", "Your tools have changed. Removed: other."]),
    );
  });

  test("transformContext changes one request, and cannot orphan a result", async () => {
    const run = await chat({ transformContext: "if (turn === 2) return [messages[1], messages.at(-1)];" }, [
      hear("a"),
      hear("b"),
      done,
    ]);

    expect(textsOf(run.requests[1])).toEqual(["Do the task."]);
    expect(textsOf(run.requests[2])).toHaveLength(6);
    expect(warningsOf(run)).toEqual(["hook_orphans"]);
  });

  test("a notification reaches the model only if convertToLlm converts it", async () => {
    const afterToolCall = 'notify("Psst.");';
    const convertToLlm =
      'return messages.map((m) => (m.role === "notification" ? { role: "user", content: m.content } : m));';

    expect(textsOf((await chat({ afterToolCall, transformContext: "return messages;" })).requests[1])).not.toContain(
      "Psst.",
    );
    expect(textsOf((await chat({ afterToolCall, convertToLlm })).requests[1])).toContain("Psst.");
  });

  test("finishTurn ends a run with results pending, or forces one more request", async () => {
    expect(await chat({ finishTurn: 'return "end";' })).toMatchObject({ stopReason: "terminated", modelCalls: 1 });
    expect(await chat({ finishTurn: 'if (turn === 1) return "continue";' }, [done, { say: "Again." }])).toMatchObject({
      answer: "Again.",
    });
  });

  test.each(["throw new Error('no');", "for (;;) {}", "return 7;"])(
    "a hook that does `%s` is reported and breaks nothing",
    async (transformContext) => {
      const run = await play({ hooks: { transformContext }, limits: { toolTimeoutMs: 300 }, script: [done] });

      expect(run.answer).toBe("Done.");
      expect(warningsOf(run)).toEqual([expect.stringMatching(/^hook_/)]);
    },
  );
});

test("input that a stopped run never took is undelivered, and a continued run gets fresh budgets", async () => {
  const run = begin({
    tools: [echo],
    limits: { maxSteps: 1 },
    user: [{ steer: "Wait!", turn: 1 }],
    script: [hear("a"), done],
  });
  const { view, stopReason } = await outcomeOf(run);
  expect([stopReason, view.turns.items.find(({ kind }) => kind === "input").delivered]).toEqual(["max_steps", false]);

  run.say("followUp", "Go on.");
  expect((await outcomeOf(run)).stopReason).toBe("final_answer");
});
