// Files and links from each release. They are never regenerated: every later version must open them.

import { readFileSync } from "node:fs";
import OpenAI from "openai";
import { describe, expect, onTestFinished, test } from "vitest";
import { answer } from "../../docs/examples/agent/agent.js";
import { EXPORTS } from "../formats/exports/list";
import { readLesson } from "../formats/lesson";
import { unpackLink } from "../formats/link";
import { readPackagesFile } from "../formats/packages-file";
import { readResultsFile } from "../formats/results-file";
import { readResultsLog, resultsIn } from "../formats/results-log";
import { readRunFile } from "../formats/run-file";
import { readScenario } from "../formats/scenario";
import { eventSchema } from "../journal/events";
import { mock } from "../library";
import { sandbox } from "../sandbox/embedded/sandbox.fixture";
import { BUNDLED_NAMES } from "../scenarios/list";
import { RunView } from "../views/run-view";
import { replayRun } from "./replay";
import { fork } from "./run.fixture";

const files = import.meta.glob("./released/*/*.run.json", { eager: true, query: "?raw", import: "default" });
const fixture = (path) => readFileSync(`src/runner/released/${path}`, "utf8");

const UNFINISHED = { budget: "max_steps", cancelled: "cancelled", "model-error": "model_error" };
const unfinished = (name) => fixture(`2/stopped/${name}.run.json`);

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
  expect(await replayRun(view.events, sandbox)).toBeUndefined();
});

test.each(Object.entries(files))("%s forks at its last turn", async (_path, text) => {
  const view = new RunView(readRunFile(text).events);
  expect((await fork(view, view.last, { kind: "retry" })).answer).toBe(view.stop.answer);
});

test.each(Object.entries(UNFINISHED))("the run %s opens as it stopped, and replays", async (name, reason) => {
  const view = new RunView(readRunFile(unfinished(name)).events);

  expect(view.stop.reason).toBe(reason);
  expect(await replayRun(view.events, sandbox)).toBeUndefined();
});

test("a recording still answers and judges the agent that made it", async () => {
  const model = await mock("src/runner/released/2/outside/recording.run.json");
  onTestFinished(() => model.close());

  const said = await answer("Where is order B2?", new OpenAI({ baseURL: model.url, apiKey: "none" }));
  expect(said).toBe("It was lost, so I have refunded it.");
  await model.verify();
});

test("every type of event stands in some released run", () => {
  const texts = [...Object.values(files), ...Object.keys(UNFINISHED).map(unfinished)];
  const seen = new Set(texts.flatMap((text) => JSON.parse(text).events.map(({ type }) => type)));

  expect(eventSchema.options.map(({ shape }) => shape.type.value).filter((type) => !seen.has(type))).toEqual([]);
});

test.each(["first-release", "second-release"])("the links of the %s open", (release) => {
  const links = JSON.parse(fixture(`links/${release}.json`));
  const textOf = (kind) => unpackLink(new URLSearchParams(links[kind].split("?")[1]).get("data"));

  expect(readScenario(textOf("scenario"))).toMatchObject({ task: "保留这个任务", files: { "a.txt": "Kept file" } });
  expect(new RunView(readRunFile(textOf("run")).events).stop.answer).toBe("Kept answer.");
  expect(readLesson(textOf("lesson"), BUNDLED_NAMES).lesson).toBe("Tools take arguments");
});

test.each(["first-release", "second-release"])("the results of the %s are read whole", (release) => {
  const text = fixture(`results/${release}.json`);
  const { experiment, trials } = JSON.parse(text);

  expect(trials).toHaveLength(24);
  expect(readResultsFile(text)).toMatchObject({ experiment, trials });
});

test("a log of results holds what the same experiment printed", () => {
  const logged = resultsIn(readResultsLog(fixture("results/second-release.jsonl").split("\n")));
  logged.trials.sort((a, b) => a.index - b.index);

  expect(logged).toEqual(readResultsFile(fixture("results/second-release.json")));
});

test("a file of packages is read, and still has the id that scenarios name it by", () => {
  const text = fixture("packages/second-release.json");
  const { id, files } = JSON.parse(text);

  expect(readPackagesFile(text)).toEqual({ id, files });
});
