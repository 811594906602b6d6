// How an experiment's variant changes a model's sampling.

import type { Sampling } from "../core/connection";
import type { Variant } from "../core/experiment";

/** Each repeat gets its own seed, or a model that honours one would give the same run every time. */
export function variedSampling<Own extends Sampling>(
  own: Own,
  variant: Variant,
  repeat: number,
): Pick<Own, keyof Sampling> {
  const { temperature, maxTokens, seed, reasoningEffort } = { ...own, ...variant };
  return { temperature, maxTokens, reasoningEffort, seed: seed === undefined ? seed : seed + repeat };
}
