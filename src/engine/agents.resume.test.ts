import { describe, expect, test, vi } from "vitest";
import { LOOPS } from "../loops/list";
import { playWithEveryCut } from "../runner/cuts.fixture";
import { call, done, play } from "../runner/run.fixture";
import { ask, count, found, hello, helperWith, outputs, planOf, withHelper } from "./agents.fixture";

vi.setConfig({ testTimeout: 240_000 });

const listing = call("list_files", {}, "seen");

describe("wherever it is cut, a run goes on to the same end", () => {
  const SCRIPTS = {
    "function-calling": { script: [listing, found] },
    react: { script: [listing, found] },
    custom: { script: [listing, found] },
    coding: { tools: ["run_tests"], script: [found, call("run_tests"), found] },
    "plan-execute": { planner: [planOf("a", "b")], lanes: { a: [listing, done], b: [done] }, script: [found] },
    harness: {
      planner: [
        { create: { ...planOf("a").create, criteria: [{ id: "c", text: "Seen" }] } },
        { evaluate: { completed: true, evidence: ["seen"], passed: ["c"] } },
      ],
      script: [listing, found],
    },
  };

  test.each(Object.keys(LOOPS))("with %s as the sub-agent's loop", async (loop) => {
    const files = { "a.test.js": "test('passes', () => {});" };
    const run = await playWithEveryCut({
      files,
      tools: [helperWith({ loop, ...SCRIPTS[loop] })],
      script: [ask(), done],
    });

    expect([run.answer, outputs(run, "helper"), run.view.plans]).toEqual(["Done.", ["Found it."], []]);
  });

  test("with one script and one state across calls, nested ones too", async () => {
    const script = [ask("Deeper."), call("count"), { say: "Inner." }, { say: "Outer." }, call("count"), found];
    const twice = { calls: [...ask().calls, { tool: "count" }, ...ask().calls] };
    const run = await playWithEveryCut({
      tools: [count, helperWith({ tools: ["count", "helper"], script })],
      script: [twice, done],
    });

    expect(outputs(run, "helper")).toEqual(["Outer.", "Inner.", "Found it."]);
    expect(outputs(run, "count")).toEqual(["1", "2", "3"]);
  });

  test("when a plan's steps call it side by side, and keep its changes as their own", async () => {
    const writes = (path) => [call("write_file", { path, content: path }), { say: path }];
    const run = await playWithEveryCut({
      loop: "plan-execute",
      limits: { maxSteps: 20 },
      tools: ["list_files", helperWith({ tools: ["write_file"], script: [...writes("first"), ...writes("second")] })],
      planner: [planOf("a", "b")],
      lanes: { a: [listing, ask(), done], b: [ask(), done] },
      script: [done],
    });

    const calls = [...run.view.turns.calls.values()].filter(({ agent }) => agent);
    expect(calls.map(({ lane, finished }) => `${lane} ${finished.message.content}`).sort()).toEqual([
      "a first",
      "b second",
    ]);
    expect(run.files).toEqual({ first: "first", second: "second" });
  });

  test("when an own loop calls it beside a model call, and it has code of its own", async () => {
    const inner =
      "export default async ({ task, model }) => (await model({ messages: [{ role: 'user', content: task + Math.random().toFixed(8) }] })).content";
    const run = await playWithEveryCut({
      loop: "custom",
      code: `export default async function ({ model, tools }) {
        const asking = model({ messages: [{ role: "user", content: "Hi" }] });
        const [reply, answer] = await Promise.all([asking, tools.call("helper", { task: "Find it." })]);
        return reply.content + " " + answer;
      }`,
      tools: [helperWith({ loop: "custom", code: inner, script: [found] })],
      script: [done],
    });

    expect(run.answer).toBe("Done. Found it.");
  });

  test("when it summarises its own old turns", async () => {
    const text = "A line about trees.\n".repeat(120);
    const files = { a: text, b: text, c: text };
    const script = [...Object.keys(files).map((path) => call("view_file", { path })), found];
    const run = await playWithEveryCut({
      compact: true,
      files,
      limits: { contextTokens: 1800 },
      tools: [helperWith({ tools: ["view_file"], script, summaries: Array(4).fill("Only trees.") })],
      script: [ask(), done],
    });

    const summary = run.requests.at(-2).sources.find(({ kind }) => kind === "summary");
    expect([summary.message.content, outputs(run, "helper")]).toEqual([
      expect.stringContaining("Only trees."),
      ["Found it."],
    ]);
  });

  test("when its calls wait for the user, whose entries need name no lane", async () => {
    const scenario = withHelper([hello, hello, found], { policy: { helper: "ask", echo: "ask" } });
    const run = await playWithEveryCut({ ...scenario, user: [{ approve: true }, { deny: "No." }, { approve: true }] });
    expect(outputs(run, "echo")).toEqual(["The user refused this call: No.", "heard hello"]);

    const named = await play({ ...scenario, user: [{ approve: true, lane: "helper" }, { approve: true }] });
    expect([named.stopReason, outputs(named, "echo")]).toEqual(["approval_required", ["heard hello"]]);
  });
});
