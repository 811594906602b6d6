// The engine with its journal on and nothing stored.

import { scriptedModel } from "../src/models/scripted/model";
import { INERT } from "../src/runner/replay";
import { newJournal, openRun } from "../src/runner/session";

export async function runInMemory(scenario) {
  const run = openRun(newJournal(scenario, "embedded"), { ...INERT, model: scriptedModel(scenario) });
  await run.rest();

  return run.events;
}
