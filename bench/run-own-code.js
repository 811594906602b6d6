// The engine with its journal on, its real sandbox, and nothing stored.

import { nodeSandboxes } from "../src/cli/services";
import { scriptedModel } from "../src/models/scripted/model";
import { newJournal, openRun } from "../src/runner/session";

const sandboxes = nodeSandboxes();

export async function runOwnCode(scenario) {
  const run = openRun(newJournal(scenario, "embedded"), { ...sandboxes, model: scriptedModel(scenario) });
  await run.rest();

  return run.events;
}
