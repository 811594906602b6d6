// The model behind a server.

import type { Connection } from "../../core/connection";
import { SCRIPTED } from "../../core/trials";
import { loadedOnFirstCall } from "../first-call";
import type { ModelKind } from "../kind";
import { variedSampling } from "../sampling";

export const live: ModelKind<{ connection: Connection; key?: string }> = {
  create: ({ connection, key }, { page }) =>
    loadedOnFirstCall(async () => (await import("./model")).liveModel(connection, key, { page })),

  // `loopglass mock` gives its model the very name that a script's results have.
  label: ({ connection: { model } }) => (model === SCRIPTED ? `${model} (served)` : model),

  vary({ connection, key }, variant, repeat) {
    const model = variant.model ?? connection.model;
    return { key, connection: { ...connection, ...variedSampling(connection, variant, repeat), model } };
  },

  prices: ({ connection }) => connection.prices,
};
