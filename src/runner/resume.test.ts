// For every bundled scenario: cut the journal after each event, resume with other timings, and get the same run.

import { describe, expect, test } from "vitest";
import { extendedUnless } from "../core/extended.fixture";
import { writeDocument } from "../formats/document";
import { readRunFile, writeRunFile } from "../formats/run-file";
import { readScenario } from "../formats/scenario";
import { scriptedModel } from "../models/scripted/model";
import { sandbox } from "../sandbox/embedded/sandbox.fixture";
import { loadBundled, SCENARIO_NAMES } from "../scenarios/list";
import { scenarioFrom } from "../views/to-scenario";
import { replayRun } from "./replay";
import { checkRun, outcomeOf, play, servicesFor } from "./run.fixture";
import { openRun } from "./session";

const all = await Promise.all(SCENARIO_NAMES.map(async (name) => ({ name, scenario: await loadBundled(name) })));
const weather = await loadBundled("weather");
const offline = [
  ...all.filter(({ scenario }) => scenario.sandbox !== "webcontainer"),
  { name: "weather under ReAct", scenario: { ...weather, loop: "react" } },
];

function jittery(scenario, seed, asked) {
  return {
    async complete(request, call) {
      asked.push(call);
      await new Promise((resolve) => setTimeout(resolve, (seed * 7 + asked.length * 5 + call.lane.length) % 3));
      return scriptedModel(scenario).complete(request, call);
    },
  };
}

const essence = ({ stopReason, answer, files, modelCalls, tokens, plan, toolCalls }) => ({
  stopReason,
  answer,
  files,
  modelCalls,
  tokens,
  plan,
  toolCalls: toolCalls.map((each) => JSON.stringify(each)).sort(),
});

test.each(all)("$name is a valid scenario, with expectations and a Chinese title", ({ scenario }) => {
  expect(readScenario(writeDocument(scenario))).toEqual(scenario);
  expect(scenario).toMatchObject({ expect: { stopReason: expect.any(String) }, zh: { title: expect.any(String) } });
});

describe.each(offline)("$name", ({ name, scenario }) => {
  let played;
  const original = () => (played ??= play(scenario));
  // Its cuts cost as much as all the others', and blocked-plan has the same loop.
  const cutting = { timeout: 120_000, ...extendedUnless(name !== "cart-total") };

  test("meets its expectations, and replays from its run file", async () => {
    const { view } = await original();
    expect((await checkRun(view, scenario.expect, sandbox)).failures).toEqual([]);

    const { events } = readRunFile(writeRunFile({ title: "", events: view.events }));
    expect(await replayRun(events, sandbox)).toBeUndefined();
  });

  test("resumes after every event, and repeats no finished model call", cutting, async () => {
    const whole = await original();
    const events = JSON.parse(JSON.stringify(whole.view.events));

    for (let length = 1; length <= events.length; length += 1) {
      const prefix = events.slice(0, length);
      const asked = [];
      const resumed = await outcomeOf(openRun(prefix, servicesFor(scenario, jittery(scenario, length, asked))));

      expect(essence(resumed), `cut after ${length}`).toEqual(essence(whole));
      expect(asked.length).toBe(whole.modelCalls - prefix.filter(({ type }) => type === "model.replied").length);
      expect(resumed.view.events.filter(({ type }) => type === "tool.finished").length).toBe(whole.toolCalls.length);
    }
  });

  test("saved as a scenario, gives the same run and meets the suggested expectations", async () => {
    const whole = await original();
    const saved = readScenario(writeDocument(scenarioFrom(whole.view)));
    const again = await play(saved);

    expect(essence(again)).toEqual(essence(whole));
    expect((await checkRun(again.view, saved.expect, sandbox)).failures).toEqual([]);
  });
});
