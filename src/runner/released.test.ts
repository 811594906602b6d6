// Run files from each released format. They are never regenerated: every later version must open them.

import { expect, test } from "vitest";
import { LOOP_NAMES } from "../core/vocabulary";
import { EXPORTS } from "../formats/exports/list";
import { readRunFile } from "../formats/run-file";
import { RunView } from "../views/run-view";
import { replayRun } from "./replay";

const files = import.meta.glob("./released/*/*.run.json", { eager: true, query: "?raw", import: "default" });

test.each(LOOP_NAMES)("format 1 has a %s run", (loop) => {
  expect(readRunFile(files[`./released/1/${loop}.run.json`]).events[0].scenario.loop).toBe(loop);
});

test.each(Object.entries(files))("%s opens whole, exports and replays", async (_path, text) => {
  const view = new RunView(readRunFile(text).events);
  const { scenario } = view.start;

  expect(view.stop.reason).toBe("final_answer");
  for (const { write } of Object.values(EXPORTS)) expect(write(view, "Run")).toContain(scenario.task.slice(0, 20));
  expect(await replayRun(view.events)).toBeUndefined();
});
