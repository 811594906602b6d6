import { expect, test, vi } from "vitest";
import { playWithEveryCut } from "../runner/cuts.fixture";
import { begin, call, done, fork, outcomeOf, play } from "../runner/run.fixture";
import { runCode } from "../sandbox/embedded/sandbox.fixture";

vi.setConfig({ testTimeout: 120_000 });

const count = { name: "count", code: "state.n = (state.n ?? 0) + 1; return state.n;" };
const peek = { name: "peek", code: "return state;" };
const together = (...names) => ({ calls: names.map((tool) => ({ tool })) });
const outputs = ({ toolCalls }) => toolCalls.map(({ output }) => output);

/** What the code gives, and the state after it, in a run whose state was `{ n: 1 }`. */
async function tried(code, limits = {}) {
  const script = [together("count", "tried", "peek"), done];
  return outputs(await play({ tools: [count, peek, { name: "tried", code }], script, limits })).slice(1);
}

test("calls count on, within one reply and across replies, wherever the run is cut", async () => {
  const run = await playWithEveryCut({ tools: [count], script: [together("count", "count"), call("count"), done] });
  expect(outputs(run)).toEqual(["1", "2", "3"]);
});

test("a tool that keeps no state does not wait for those that do", async () => {
  const slow = { name: "slow", code: "await new Promise((go) => setTimeout(go, 60_000)); state.late = true;" };
  const tools = [slow, count, { name: "plain", code: "return args.state ?? 'quick';" }];
  const run = begin(
    { tools, limits: { toolTimeoutMs: 100_000 }, script: [together("slow", "count", "plain"), done] },
    { onEvent: ({ type }) => type === "tool.finished" && run.cancel() },
  );

  const cancelled = "The run was cancelled.";
  expect(outputs(await outcomeOf(run))).toEqual([cancelled, cancelled, "quick"]);
  expect(run.events.some((event) => "state" in event)).toBe(false);
});

test("a fork has the state of the moment at which it was cut, an edited result's included", async () => {
  const { view } = await play({ tools: [count], script: [call("count"), call("count"), call("count"), done] });
  const [first] = view.events.filter(({ type }) => type === "tool.finished");

  expect(outputs(await fork(view, view.turns.turns[1].seq, { kind: "retry" }))).toEqual(["1", "2", "3"]);
  expect(outputs(await fork(view, first.seq, { kind: "result", content: "9", isError: false }))).toEqual([
    "9",
    "2",
    "3",
  ]);
});

test("steps that run side by side use the state in the plan's order", async () => {
  const steps = ["a", "b"].map((id) => ({ id, title: id }));
  const { view } = await playWithEveryCut({
    loop: "plan-execute",
    tools: [count, "list_files"],
    planner: [{ create: { goal: "Count", steps } }],
    lanes: { a: [call("list_files"), call("count"), call("count"), done], b: [call("count"), done] },
    script: [done],
  });

  const counts = [...view.turns.calls.values()].filter((each) => each.call.name === "count");
  expect(counts.map(({ lane, finished }) => lane + finished.message.content).sort()).toEqual(["a1", "a2", "b3"]);
});

test("a call that throws or times out changes nothing", async () => {
  expect(await tried("state.n = 9; throw new Error('No.');")).toEqual([expect.stringContaining("No."), '{"n":1}']);
  expect(await tried("state.n = 9; for (;;);", { toolTimeoutMs: 1500 })).toEqual([
    expect.stringContaining("1500"),
    '{"n":1}',
  ]);
});

test.each([
  ["state.seen = new Set()", "state.seen is not JSON (Set)"],
  ["state.a = [{ 'the day': new Date() }]", 'state.a[0]["the day"] is not JSON (Date)'],
  ["state.total += 1", "state.total is not JSON (NaN)"],
  ["state.f = () => 1", "state.f is not JSON (function)"],
  ["state.big = 1n", "state.big is not JSON (bigint)"],
  ["state.list = [undefined]", "state.list[0] is not JSON (undefined)"],
  ["state.self = state", "state.self is not JSON (circular)"],
  ["state.text = 'x'.repeat(200_000)", "the limit is 200000. Its largest part is state.text."],
  ["for (let i = 0; i < 200; i++) state.deep = [state.deep ?? 0]", "state.deep is nested more than 100 levels"],
])("%s is refused by name", async (code, reason) => {
  expect(await tried(`state.n = 9; ${code}`)).toEqual([expect.stringContaining(reason), '{"n":1}']);
});

test.each([
  ["const state = 'CA'; return state;", "CA", '{"n":1}'],
  ["var state; return typeof state;", "undefined", '{"n":1}'],
  ["function state() { return 2; } return state();", "2", '{"n":1}'],
  ["state = 'CA'; return state;", "CA", '{"n":1}'],
  ["const args = { ...state }; return { value: 1, state: args } // done", '{"value":1,"state":{"n":1}}', '{"n":1}'],
  ["state.n++; return { content: 'Text', details: 1 };", "Text", '{"n":2}'],
  ["state = { fresh: true };", "Done.", '{"fresh":true}'],
  ["state.n = undefined; return null;", "null", "{}"],
])("%s", async (code, ...expected) => {
  expect(await tried(code)).toEqual(expected);
});

test.each(["const state = 1;\n\nmissing();", "const state = 1;\nreturn (;", "const state = {};\nstate.a.b;"])(
  "an error reads as it does without the state: %j",
  async (code) => {
    const plain = await runCode(code).catch((error) => error.problem.message);
    expect((await tried(code))[0]).toBe(plain);
  },
);
