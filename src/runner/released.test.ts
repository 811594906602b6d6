// Run files from each released format. They are never regenerated: every later version must open them.

import { expect, test } from "vitest";
import { EXPORTS } from "../formats/exports/list";
import { readRunFile } from "../formats/run-file";
import { RunView } from "../views/run-view";
import { replayRun } from "./replay";
import { fork } from "./run.fixture";

const files = import.meta.glob("./released/*/*.run.json", { eager: true, query: "?raw", import: "default" });

test.each(["function-calling", "react", "plan-execute", "coding", "harness"])("format 1 has a %s run", (loop) => {
  expect(readRunFile(files[`./released/1/${loop}.run.json`]).events[0].scenario.loop).toBe(loop);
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
