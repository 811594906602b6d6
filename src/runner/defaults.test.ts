// A journal holds the defaults that it ran with.

import { expect, onTestFinished, test } from "vitest";
import { messagesOf } from "../core/request";
import { upgradeEvent } from "../journal/format-1/upgrade";
import { LOOPS } from "../loops/list";
import { replayRun } from "./replay";
import { call, done, outcomeOf, play, resume } from "./run.fixture";
import { newJournal } from "./session";

const script = [call("view_file", { path: "a" }), done];

test("a run keeps its prompts and descriptions, though today's are other", async () => {
  const [start] = newJournal({ task: "Look.", loop: "react", script }, "embedded");
  const defaults = {
    system: "An old system prompt.",
    prompts: { react: "{system} Old tools: {tools}" },
    tools: ["view_file"],
    descriptions: { view_file: "An old description.", "view_file.path": "An old argument." },
  };
  const { view, requests } = await outcomeOf(resume([{ ...start, defaults }]));

  expect(messagesOf(requests[1])[0].content).toMatch(
    /^An old system prompt. Old tools: view_file: An old description.*\n.*An old argument/,
  );
  expect(await replayRun(view.events)).toBeUndefined();
});

test("a run replays after its loop's default has been improved", async () => {
  const { view } = await play({ script });
  const loop = LOOPS["function-calling"];
  LOOPS["function-calling"] = { ...loop, system: "Better.", tools: ["bash"] };
  onTestFinished(() => void (LOOPS["function-calling"] = loop));

  expect(await replayRun(view.events)).toBeUndefined();
});

test("a run goes on where it sent what today's loop would not, and replay still says so", async () => {
  const roomy = await play({ files: { a: "word ".repeat(400) }, script: [script[0], script[0], ...script] });

  // The journal now holds requests that do not fit its own budget.
  const [start, ...rest] = roomy.view.events.slice(0, roomy.view.turns.turns[3].seq);
  const journal = [{ ...start, scenario: { ...start.scenario, limits: { contextTokens: 900 } } }, ...rest];
  const resumed = await outcomeOf(resume(journal));

  expect(resumed.requests.slice(0, 3)).toEqual(roomy.requests.slice(0, 3));
  expect(messagesOf(resumed.requests[3]).slice(2)).toEqual(messagesOf(roomy.requests[3]).slice(-2));
  expect((await replayRun(journal)).code).toBe("replay_differs");
  expect(() => resume([{ ...start, loopVersion: 3 }])).toThrow(/version 3/);
});

test.each([
  ["webcontainer", 2, true],
  ["webcontainer", 1, false],
  ["embedded", 2, false],
])("on %s, a run of format 1 and loop version %i tells the model of jsh: %s", async (sandbox, loopVersion, isTold) => {
  const [{ defaults, ...start }] = newJournal({ task: "Look.", tools: ["bash"], script: [done] }, sandbox);
  const { requests, view } = await outcomeOf(resume([upgradeEvent({ ...start, loopVersion })]));

  expect(requests[0].tools[0].description.includes("jsh")).toBe(isTold);
  expect(await replayRun(view.events)).toBeUndefined();
});

test("an event that is up to date is left as it is", async () => {
  const { events } = (await play({ script })).view;
  expect(events.filter((event) => upgradeEvent(event) !== event)).toEqual([]);
});
