// The port behind which llama.cpp runs. Only a browser has one.

import type { LoadSettings, ModelFacts } from "../../core/browser-model";
import type { JsonObject } from "../../core/json";

export interface Generation {
  /** A Chat Completions request. */
  body: object;
  signal: AbortSignal;
  onChunk(chunk: JsonObject): void;
}

export interface Llama {
  factsOf(model: LoadSettings): Promise<ModelFacts>;
  /** Waits its turn, and loads the model if it must. Rejects with a ProblemError. */
  generate(model: LoadSettings, generation: Generation): Promise<void>;
}
