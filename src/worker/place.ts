// What a browser offers to every model, whatever is being run.

import type { Place } from "../models/kind";
import { page } from "./page";

export const place: Place = {
  page,
  llama: { generate: async (model, generation) => (await import("../llama/runtime")).generate(model, generation) },
};
