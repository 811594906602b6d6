// The model that reads its replies from the scenario.

import { SCRIPTED } from "../../core/trials";
import type { ModelKind } from "../kind";
import { scriptedModel } from "./model";

export const scripted: ModelKind = {
  create: (_options, { scenario, speed }) => scriptedModel(scenario, speed),
  label: () => SCRIPTED,
};
