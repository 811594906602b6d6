// The ways in which an experiment's variants differ, beside their system prompts.

import type { Experiment, Variant } from "../core/experiment";
import { asObject, canonical, type Json } from "../core/json";
import type { Identify } from "../core/trial-keys";
import { seatsOf } from "../core/trials";

export interface Difference {
  /** A field of a variant or of its model, or a path within one, such as "limits.maxSteps". */
  name: string;
  /** By variant. It is undefined for one that leaves the field alone. */
  values: (Json | undefined)[];
}

export function differencesOf(experiment: Experiment, identify: Identify): Difference[] {
  const settings = experiment.variants.map((variant) => settingsOf(experiment, variant, identify));
  const names = new Set(settings.flatMap((each) => Object.keys(each)));

  return [...names]
    .map((name) => ({ name, values: settings.map((each) => each[name]) }))
    .filter(({ values }) => new Set(values.map((value) => canonical(value))).size > 1);
}

/** A model is taken as it will really be called, since two connections may differ where no variant says so. */
function settingsOf(experiment: Experiment, variant: Variant, identify: Identify): Record<string, Json | undefined> {
  const { agent, planner } = seatsOf(experiment, variant);
  const { loop, code, reflect, limits, prompts, descriptions } = variant;

  return {
    loop,
    code,
    reflect,
    ...shownOf(identify(agent)),
    ...within("limits", limits),
    ...within("prompts", prompts),
    ...within("descriptions", descriptions),
    ...within("planner", planner),
  };
}

/** An address's query may hold a secret, so it is not shown. */
function shownOf(identity: unknown): object {
  const { routing, ...shown } = asObject(Array.isArray(identity) && identity[1]);
  return shown;
}

function within(owner: string, fields: object = {}): Record<string, Json> {
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [`${owner}.${name}`, value as Json]));
}
