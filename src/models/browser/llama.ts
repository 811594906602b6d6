// The port behind which llama.cpp runs. Only a browser has one.

import type { Loading } from "../../core/browser-model";
import type { JsonObject } from "../../core/json";

export interface Generation {
  /** A Chat Completions request. */
  body: object;
  signal: AbortSignal;
  onChunk(chunk: JsonObject): void;
}

export interface Llama {
  /** Waits its turn, and loads the model if it must. Rejects with a ProblemError. */
  generate(model: Loading, generation: Generation): Promise<void>;
}
