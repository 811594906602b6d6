// Makes an imported transcript into a run of our own, so that it can be forked and continued.

import type { Model } from "../core/model";
import { scriptedModel } from "../models/scripted/model";
import type { Sandboxes } from "../tools/toolbox";
import { runnableScenario } from "../views/recorded-tools";
import type { RunView } from "../views/run-view";
import { runScenario } from "./session";

/** Returns the new run, and the place in it that matches the cursor. */
export async function adoptImport(
  imported: RunView,
  cursor: number,
  sandboxes: Sandboxes,
): Promise<{ view: RunView; cursor: number }> {
  const scenario = runnableScenario(imported);
  const script = scriptedModel(scenario);
  const model: Model = {
    complete: async (request, call) => ({ ...(await script.complete(request, call)), origin: "imported" }),
  };
  const view = await runScenario(scenario, { model, ...sandboxes });

  const before = imported.turnAt(cursor);
  const turn = view.turns.turns.find(({ number }) => number === before?.number);
  const call = turn?.calls[before?.calls.findIndex(({ finished }) => finished?.seq === cursor) ?? -1];

  return { view, cursor: call?.finished?.seq ?? turn?.ending?.seq ?? 0 };
}
