// Budgets and files across lanes, as the engine acts on them and the views show them.

import { afterAll, expect, test } from "vitest";
import { Chat } from "../loops/function-calling/chat";
import { functionCalling, runChat } from "../loops/function-calling/loop";
import { LOOPS } from "../loops/list";
import { replayRun } from "../runner/replay";
import { call, done, outcomeOf, play, resume } from "../runner/run.fixture";

const write = (path) => call("write_file", { path, content: path });
const chat = (lane) => ({ lane, run: (context) => runChat(context, new Chat()) });
const wave = (lane, ...jobs) => ({ lane, run: async (context) => (await context.lanes(jobs))[0].stop });

LOOPS.nested = {
  ...functionCalling,
  tools: ["write_file"],
  open: () => wave("", wave("left", chat("a"), chat("b")), wave("right", chat("a"))).run,
};

afterAll(() => void delete LOOPS.nested);

const nested = {
  loop: "nested",
  limits: { maxSteps: 8 },
  lanes: { "left/a": [write("1"), done], "left/b": [write("2"), write("3"), done], "right/a": [write("4"), done] },
};

test("lanes nest, each with a share of its parent's budget, and only finished work is merged upwards", async () => {
  const { view, files } = await play(nested);

  expect(files).toEqual({ 1: "1", 4: "4" });
  expect(["left", "left/b", "right/a"].map((lane) => view.budgets.at(view.last, lane).share.steps)).toEqual([4, 2, 4]);
  expect(view.budgets.at(view.last).spent).toEqual({ steps: 6, calls: 4 });
  expect(await replayRun(view.events)).toBeUndefined();
});

test("a run with nested lanes resumes after every event", async () => {
  const { view, files } = await play(nested);

  for (let length = 1; length <= view.events.length; length += 1) {
    expect((await outcomeOf(resume(view.events.slice(0, length)))).files, `cut after ${length}`).toEqual(files);
  }
});

test("a batch that the budget refuses is never shown as spent", async () => {
  const look = { tool: "list_files" };
  const { view, stopReason } = await play({
    limits: { maxToolCalls: 2 },
    script: [{ calls: [look] }, { calls: [look, look] }],
  });

  expect(stopReason).toBe("max_tool_calls");
  expect(Math.max(...view.events.map(({ seq }) => view.budgets.at(seq).spent.calls))).toBe(1);
});
