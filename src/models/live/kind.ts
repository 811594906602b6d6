// The model behind a server.

import type { Connection } from "../../core/connection";
import type { Model } from "../../core/model";
import { SCRIPTED } from "../../core/trials";
import type { ModelKind } from "../kind";

export const live: ModelKind<{ connection: Connection; key?: string }> = {
  create({ connection, key }, { page }) {
    // A scripted run never loads the SDK.
    let model: Promise<Model> | undefined;
    const load = async (): Promise<Model> => (await import("./model")).liveModel(connection, key, { page });

    return { complete: async (request, call) => (await (model ??= load())).complete(request, call) };
  },

  // `loopglass mock` gives its model the very name that a script's results have.
  label: ({ connection: { model } }) => (model === SCRIPTED ? `${model} (served)` : model),

  /** Each repeat gets its own seed, or a server that honours one would give the same run every time. */
  vary(options, variant, repeat) {
    const { model, temperature, maxTokens, seed, reasoningEffort } = { ...options.connection, ...variant };
    const sampling = {
      model,
      temperature,
      maxTokens,
      reasoningEffort,
      seed: seed === undefined ? seed : seed + repeat,
    };

    return { ...options, connection: { ...options.connection, ...sampling } };
  },

  prices: ({ connection }) => connection.prices,
};
