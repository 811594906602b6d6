import { describe, expect, test, vi } from "vitest";
import { writeDocument } from "../formats/document";
import { readScenario } from "../formats/scenario";
import { LOOPS } from "../loops/list";
import { replayRun } from "../runner/replay";
import { begin, brokenSum, call, done, echo, fork, outcomeOf, play, resume } from "../runner/run.fixture";
import { sandbox } from "../sandbox/embedded/sandbox.fixture";
import { findingsOf } from "../views/findings";
import { sparedBy } from "../views/spared";
import { ask, found, hello, helperWith, outputs, withHelper } from "./agents.fixture";

vi.setConfig({ testTimeout: 240_000 });

const texts = ({ sources }) => sources.map(({ message }) => message.content);
const fix = [
  call("view_file", { path: "sum.js" }),
  call("replace_in_file", { path: "sum.js", target: "a - b", replacement: "a + b" }),
];

test("each call has its own prompt and tools, a fresh context, and neither steering nor the answer's schema", async () => {
  const { requests, view } = await play({
    vars: { who: "Ada" },
    system: "You lead.",
    output: { schema: { type: "object" } },
    tools: [
      echo,
      helperWith({ system: "You help {{who}}.", tools: ["echo"], script: [hello, found, { say: "{{who}}" }] }),
    ],
    script: [ask("One."), ask("Two {{who}}."), { say: "{}" }],
    user: [{ steer: "Hurry.", turn: 2 }],
  });
  const [, first, second, lead, again, last] = requests;

  expect([first.tools.map(({ name }) => name), first.schema]).toEqual([["echo"], undefined]);
  expect(texts(second)).toEqual(["You help Ada.", "One.", "", "heard hello"]);
  expect(texts(lead)).toEqual(["You lead.", "Do the task.", "", "Found it.", "Hurry."]);
  expect(texts(again)).toEqual(["You help Ada.", "Two Ada."]);
  expect([texts(last).at(-1), view.turns.turns[4].previous]).toEqual(["Ada", undefined]);

  const tokens = second.sources.filter(({ kind }) => kind !== "task").reduce((sum, each) => sum + each.tokens, 0);
  expect(lead.sources.map((source) => sparedBy(view, source)).filter(Boolean)).toEqual([
    { turns: 2, tokens, seq: view.turns.turns[2].seq },
  ]);
  await expect(async () => play({ vars: {}, tools: [helperWith({ system: "{{who}}" })] })).rejects.toThrow("{{who}}");
});

test("switching off one of its sources leaves its caller's alone, and the reverse", async () => {
  const { requests } = await play(withHelper([hello, found]));
  const off = (request) => play(withHelper([hello, found], { sourcesOff: [request.sources.at(-1).key] }));
  const results = (run) => run.requests.slice(2).map((request) => /heard|Found/.test(texts(request).at(-1)));

  expect(results(await off(requests[2]))).toEqual([false, true]);
  expect(results(await off(requests[3]))).toEqual([true, false]);
});

test("it spends from its caller's budget, and leaves what the rest of the batch needs", async () => {
  const batch = { calls: [...ask().calls, ...hello.calls] };
  const run = await play(withHelper([hello, hello, found], { limits: { maxToolCalls: 3 }, script: [batch, done] }));
  expect(run.toolCalls.map(({ agent, ok }) => [agent, ok])).toEqual([
    [undefined, false],
    ["helper", true],
    ["helper", false],
    [undefined, true],
  ]);
  expect([outputs(run, "helper")[0], run.view.budgets.at(run.view.last).spent.calls]).toEqual([
    expect.stringContaining("(max_tool_calls)"),
    3,
  ]);

  const short = await play(withHelper([hello, hello, hello], { limits: { maxSteps: 3 } }));
  expect([short.stopReason, short.steps]).toEqual(["max_steps", 3]);
});

test("sub-agents nest three deep and no more", async () => {
  const script = [ask(), ask(), ask(), { say: "3" }, { say: "2" }, { say: "1" }];
  const run = await play({ tools: [helperWith({ tools: ["helper"], script })], script: [ask(), done] });

  expect(outputs(run, "helper")).toEqual(["1", "2", "3", expect.stringContaining("at most 3 deep")]);
});

test.each([
  [{ script: [{ error: "Overloaded" }] }, /\(model_error\).*Overloaded/],
  [{ script: [] }, /\(script_exhausted\).*helper\.agent\.script/],
  [{ loop: "custom", code: "export default () => {\n  missing();\n}" }, /\(code_error\).*2.*missing|missing.*2/],
])("its failure is an error result that says why: %j", async (agent, why) => {
  const run = await play({ tools: [helperWith(agent)], script: [ask(), done] });
  expect([run.answer, run.toolCalls[0]]).toMatchObject(["Done.", { ok: false, output: expect.stringMatching(why) }]);
});

test("its caller is told of an answer that was cut off", async () => {
  const run = await play(withHelper([{ say: "Found", truncated: true }]));
  expect(outputs(run, "helper")).toEqual(["Found\n[This answer was cut off at the token limit.]"]);
});

test("a tool that ends it gives the answer, and it may end the run in turn", async () => {
  const tools = [
    { ...echo, terminate: true },
    { ...helperWith({ tools: ["echo"], script: [hello] }), terminate: true },
  ];
  const run = await play({ tools, script: [ask()] });

  expect([run.stopReason, outputs(run, "helper")]).toEqual(["terminated", ["heard hello"]]);
});

test("the run's policy, protection and hooks hold for its calls", async () => {
  const script = [
    call("delete_file", { path: "sum.js" }),
    call("write_file", { path: "b.test.js", content: "" }),
    hello,
    found,
  ];
  const run = await play({
    files: brokenSum,
    policy: { delete_file: "deny" },
    hooks: { afterToolCall: "return { content: `${agent}: ${result.content}` };" },
    tools: [echo, helperWith({ tools: ["echo", "write_file", "delete_file"], script })],
    script: [ask(), done],
  });

  expect(run.toolCalls.map(({ output }) => output)).toEqual([
    "null: Found it.",
    expect.stringContaining("not allowed"),
    expect.stringContaining("is protected"),
    "helper: heard hello",
  ]);
  expect(run.files).toEqual(brokenSum);
});

describe("the coding guard", () => {
  const coding = (helper, script) =>
    play({
      loop: "coding",
      files: brokenSum,
      tools: ["run_tests", "replace_in_file", helperWith({ tools: LOOPS.coding.tools, script: helper })],
      script,
    });
  const refusals = ({ view }) => view.turns.turns.flatMap(({ refusal }) => refusal?.problems[0].code ?? []);

  test("accepts the tests that a sub-agent ran on its own fix", async () => {
    const run = await coding([...fix, call("run_tests"), found], [ask(), done]);
    expect([run.answer, refusals(run), run.files["sum.js"]]).toEqual(["Done.", [], expect.stringContaining("a + b")]);
  });

  test("refuses tests that a sub-agent's later change made stale, and its failing ones", async () => {
    const spoil = call("replace_in_file", { path: "sum.js", target: "a + b", replacement: "a * b" });
    const helper = [...fix, found, fix[0], spoil, found];
    const run = await coding(helper, [ask(), call("run_tests"), ask(), done]);
    expect(refusals(run)).toEqual(["tests_stale"]);
    expect(refusals(await coding([call("run_tests"), found], [ask(), done]))).toEqual(["tests_failing"]);
  });

  test("and the findings take a sub-agent's calls where they came in its caller's batch", async () => {
    const claims = async (...calls) => {
      const run = await coding([...fix, found], [{ calls }, { say: "It is fixed." }]);
      return findingsOf(run.view).map(({ problem }) => problem.code);
    };

    expect(await claims(...ask().calls, { tool: "run_tests" })).toEqual([]);
    expect(await claims({ tool: "run_tests" }, ...ask().calls)).toEqual(["finding_untested_edit"]);
  });

  test("does not let one agent patch what only the other has read", async () => {
    const run = await coding([fix[0], found, fix[1], found], [ask(), fix[1], ask()]);
    expect(outputs(run, "replace_in_file")).toEqual(Array(2).fill(expect.stringContaining("View sum.js")));
  });
});

test("a breakpoint pauses inside it, where an edit lands at once and steps go one call at a time", async () => {
  const tools = [helperWith({ script: [call("view_file", { path: "a" }), found] })];
  const run = begin({ files: { a: "old" }, tools, script: [ask(), done] }, { breakpoints: { tools: ["view_file"] } });
  await run.rest();
  expect([run.state, run.events.at(-1)]).toMatchObject(["paused", { type: "tool.called", lane: "helper" }]);

  await run.editFiles([{ path: "a", content: "new", expected: "old" }]);
  run.step();
  await run.rest();
  expect([run.state, run.events.at(-1)]).toMatchObject(["paused", { type: "model.requested", lane: "helper" }]);

  run.resume();
  expect(outputs(await outcomeOf(run), "view_file")[0]).toContain("new");
  expect(await replayRun(run.events)).toBeUndefined();
});

test("a cancel after any event gives every call one result, replays, and can be continued", async () => {
  const scenario = withHelper([hello, found, found], { script: [ask(), done, done] });
  const { length } = (await play(scenario)).view.events;

  for (let at = 1; at < length - 3; at += 1) {
    const run = begin(scenario, { onEvent: ({ seq }) => seq === at && run.cancel() });
    const { stopReason, view } = await outcomeOf(run);
    expect([stopReason, [...view.turns.calls.values()].every(({ finished }) => finished)]).toEqual(["cancelled", true]);

    const again = resume(view.events);
    again.say("followUp", "Go on.");
    expect((await outcomeOf(again)).answer).toBe("Done.");
    expect(await replayRun(again.events)).toBeUndefined();
  }
});

test("the tool deadline does not count its model's time", async () => {
  const replies = [ask(), found, done].map(({ say = "", calls = [] }) => ({
    role: "assistant",
    content: say,
    calls: calls.map(({ tool, args }) => ({ id: "1", name: tool, arguments: JSON.stringify(args) })),
  }));
  async function complete() {
    await new Promise((resolve) => setTimeout(resolve, 20));
    return {
      message: replies.shift(),
      truncated: false,
      usage: { input: 1, output: 1, estimated: true },
      origin: "live",
    };
  }

  const run = await play({ tools: [helperWith({})], limits: { toolTimeoutMs: 1 } }, { model: { complete } });
  expect(outputs(run, "helper")).toEqual(["Found it."]);
});

test("a fork can change its reply, its prompt or its result, and each replays", async () => {
  const scenario = withHelper([hello, found]);
  const { view } = await play(scenario);
  const turn = view.turns.turns[2].seq;
  const result = view.turns.turns[0].calls[0].finished.seq;
  const tools = [echo, helperWith({ ...scenario.tools[1].agent, system: "Be brief." })];

  const forks = [
    await fork(view, turn, { kind: "reply", message: { role: "assistant", content: "Lost it.", calls: [] } }),
    await fork(view, result, { kind: "result", content: "Made up.", isError: false }),
    await fork(view, turn, { kind: "settings", patch: { tools } }),
  ];
  expect(forks.map(({ requests }) => texts(requests.at(-1)).at(-1))).toEqual(["Lost it.", "Made up.", "Found it."]);
  expect(texts(forks[2].requests[2])[0]).toBe("Be brief.");
  for (const each of forks) expect(await replayRun(each.view.events)).toBeUndefined();
});

test("the journal holds its loop's defaults, and a replay holds it to its answer", async () => {
  const { events } = (await play(withHelper([found]))).view;
  const changed = (type, change) =>
    events.map((event) => (event.type === type ? { ...event, ...change(event) } : event));

  const reworded = changed("agent.started", ({ defaults }) => ({ defaults: { ...defaults, system: "Older words." } }));
  expect((await replayRun(reworded, sandbox))?.message).toContain("Older words.");

  const misanswered = changed("agent.stopped", ({ stop }) => ({ stop: { ...stop, answer: "Other." } }));
  expect((await replayRun(misanswered, sandbox))?.message).toContain("how a sub-agent stopped");
  expect(() => resume(changed("agent.started", () => ({ loopVersion: 99 })))).toThrow("99");
});

test.each([
  [{ agent: { tools: ["veiw_file"] } }, "view_file"],
  [{ agent: { tools: ["bash", "bash"] } }, "listed twice"],
  [{ agent: { loop: "reakt" } }, "react"],
  [{ agent: { code: "x" } }, "loop: custom"],
  [{ agent: { prompts: { nonsense: "" } } }, "nonsense"],
  [{ agent: {}, parameters: { type: "object" } }, "takes no parameters"],
  [{ agent: {}, code: "return 1" }, "only one of"],
])("a file with %j is refused", (tool, reason) => {
  expect(() => readScenario(writeDocument({ task: "Go.", tools: [{ name: "helper", ...tool }] }))).toThrow(reason);
});
