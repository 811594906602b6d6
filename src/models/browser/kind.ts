// The model that runs in the browser.

import { budgetFor, type BrowserModel } from "../../core/browser-model";
import { loadedOnFirstCall } from "../first-call";
import type { ModelKind } from "../kind";
import { variedSampling } from "../sampling";

export const browser: ModelKind<{ model: BrowserModel }> = {
  create({ model }, { llama }) {
    if (!llama) throw new TypeError("Only the page can run a model in the browser.");

    const loaded = loadedOnFirstCall(async () => (await import("./model")).browserModel(model, llama));
    return { ...loaded, largestBudget: budgetFor(model) };
  },

  label: ({ model }) => `${model.name} (browser)`,

  identify: ({ model }, seat) => ({
    ...variedSampling(model, seat, 0),
    name: seat.model ?? model.name,
    window: model.window,
  }),

  async vary({ model }, seat, repeat, { llama }) {
    const varied = { ...model, ...variedSampling(model, seat, repeat), name: seat.model ?? model.name };

    // Another model has another window. If it cannot be loaded, the run's first request says why.
    const facts = await llama?.factsOf(varied).catch(() => undefined);
    return { model: { ...varied, ...facts } };
  },

  isSerial: true,
};
