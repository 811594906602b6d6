// How an experiment's seat changes a model's sampling.

import type { Sampling } from "../core/connection";
import type { Seat } from "../core/experiment";

/** Each repeat gets its own seed, or a model that honours one would give the same run every time. */
export function variedSampling<Own extends Sampling>(own: Own, seat: Seat, repeat: number): Pick<Own, keyof Sampling> {
  const { temperature = own.temperature, maxTokens = own.maxTokens, seed = own.seed } = seat;
  const { reasoningEffort = own.reasoningEffort } = seat;

  return { temperature, maxTokens, reasoningEffort, seed: seed === undefined ? seed : seed + repeat };
}
