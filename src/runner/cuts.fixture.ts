// Holds a scenario to the journal's promise: it replays, and resumes after any event to the same end.

import { expect } from "vitest";
import { readRunFile, writeRunFile } from "../formats/run-file";
import { scriptedModel } from "../models/scripted/model";
import { sandbox } from "../sandbox/embedded/sandbox.fixture";
import { replayRun } from "./replay";
import { outcomeOf, play, resume } from "./run.fixture";

/** Lanes take their turns in another order for each seed. */
function jittery(scenario, seed) {
  let count = 0;
  return {
    async complete(request, call) {
      await new Promise((resolve) => setTimeout(resolve, (seed * 7 + ++count * 5 + call.lane.length) % 3));
      return scriptedModel(scenario).complete(request, call);
    },
  };
}

const essence = ({ stopReason, answer, files, modelCalls, tokens, view }) => ({
  stopReason,
  answer,
  files,
  modelCalls,
  tokens,
  calls: [...view.turns.calls.values()]
    .map(({ lane, call, finished }) => JSON.stringify([lane, call, finished?.message, finished?.state]))
    .sort(),
});

export async function playWithEveryCut(partial) {
  const whole = await play(partial);
  const { events } = readRunFile(writeRunFile({ title: "", events: whole.view.events }));
  expect(await replayRun(events, sandbox)).toBeUndefined();

  for (let length = 1; length <= events.length; length += 1) {
    const model = jittery(whole.view.start.scenario, length);
    const resumed = await outcomeOf(resume(events.slice(0, length), { model }));

    expect(essence(resumed), `cut after ${length}`).toEqual(essence(whole));
    expect(await replayRun(resumed.view.events, sandbox), `replay of the cut after ${length}`).toBeUndefined();
  }

  return whole;
}
