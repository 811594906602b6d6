// Keeps a model's code out of every run that does not call it.

import type { Model } from "../core/model";

export function loadedOnFirstCall(load: () => Promise<Model>): Model {
  let model: Promise<Model> | undefined;
  return { complete: async (request, call) => (await (model ??= load())).complete(request, call) };
}
