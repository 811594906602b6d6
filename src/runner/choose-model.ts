// Makes the model that a user chose.

import type { ModelChoice } from "../core/connection";
import type { Model } from "../core/model";
import type { Scenario } from "../core/scenario";
import { scriptedModel } from "../models/scripted/model";

export type Unattended = Exclude<ModelChoice, { kind: "human" }>;

export function chooseModel(choice: Unattended, scenario: Scenario, speed?: () => number): Model {
  if (choice.kind === "scripted") return scriptedModel(scenario, speed);

  // A scripted run never loads the SDK.
  let live: Promise<Model> | undefined;
  const load = async (): Promise<Model> =>
    (await import("../models/live/model")).liveModel(choice.connection, choice.key);

  return { complete: async (request, call) => (await (live ??= load())).complete(request, call) };
}
