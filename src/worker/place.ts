// What a browser offers to every model, whatever is being run.

import type { Llama } from "../models/browser/llama";
import type { Place } from "../models/kind";
import { page } from "./page";

const runtime = (): Promise<Llama> => import("../llama/runtime");

export const place: Place = {
  page,
  llama: {
    factsOf: async (model) => (await runtime()).factsOf(model),
    generate: async (model, generation) => (await runtime()).generate(model, generation),
  },
};
