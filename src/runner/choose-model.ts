// Makes the model that a user chose.

import type { ModelChoice } from "../core/connection";
import type { Model } from "../core/model";
import type { Scenario } from "../core/scenario";
import type { Page } from "../models/live/reach";
import { scriptedModel } from "../models/scripted/model";

/** In a browser, `page` lets a live model say why its server was not reached. */
export type Unattended = Exclude<ModelChoice, { kind: "human" }> & { page?: Page };

export function chooseModel(choice: Unattended, scenario: Scenario, speed?: () => number): Model {
  if (choice.kind === "scripted") return scriptedModel(scenario, speed);

  // A scripted run never loads the SDK.
  let live: Promise<Model> | undefined;
  const load = async (): Promise<Model> =>
    (await import("../models/live/model")).liveModel(choice.connection, choice.key, { page: choice.page });

  return { complete: async (request, call) => (await (live ??= load())).complete(request, call) };
}
