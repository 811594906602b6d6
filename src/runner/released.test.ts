// Run files from each released format. They are never regenerated: every later version must open them.

import { describe, expect, test } from "vitest";
import { EXPORTS } from "../formats/exports/list";
import { readRunFile } from "../formats/run-file";
import { RunView } from "../views/run-view";
import { replayRun } from "./replay";
import { fork } from "./run.fixture";

const files = import.meta.glob("./released/*/*.run.json", { eager: true, query: "?raw", import: "default" });

describe.each([1, 2])("format %i", (version) => {
  test.each(["function-calling", "react", "plan-execute", "coding", "harness"])("has a %s run", (loop) => {
    const text = files[`./released/${version}/${loop}.run.json`];
    expect([JSON.parse(text).version, readRunFile(text).events[0].scenario.loop]).toEqual([version, loop]);
  });
});

test.each(Object.entries(files))("%s opens whole, exports and replays", async (_path, text) => {
  const view = new RunView(readRunFile(text).events);
  const { scenario } = view.start;

  expect(view.stop.reason).toBe("final_answer");
  for (const { write } of Object.values(EXPORTS)) expect(write(view, "Run")).toContain(scenario.task.slice(0, 20));
  expect(await replayRun(view.events)).toBeUndefined();
});

test.each(Object.entries(files))("%s forks at its last turn", async (_path, text) => {
  const view = new RunView(readRunFile(text).events);
  expect((await fork(view, view.last, { kind: "retry" })).answer).toBe(view.stop.answer);
});
