// One model in memory, in a Worker of its own. Ending the Worker is the only way to give the memory back.

import { proxy, wrap, type Remote } from "comlink";
import type { LoadSettings } from "../core/browser-model";
import type { JsonObject } from "../core/json";
import { ProblemError } from "../core/problem";
import type { Generation } from "../models/browser/llama";
import { explainFailure } from "./failures";
import type { LlamaCommands, Loaded } from "./llama";
import { problem } from "./problems";
import { hasUsableGpu } from "./support";

export interface Instance extends Loaded {
  usesGpu: boolean;
  generate(generation: Generation): Promise<void>;
  end(): void;
}

export async function startInstance(file: Blob, model: LoadSettings): Promise<Instance> {
  const usesGpu = model.mayUseGpu && (await hasUsableGpu());
  const worker = new Worker(new URL("./llama.ts", import.meta.url), { type: "module", name: "llama.cpp" });
  const commands = wrap<LlamaCommands>(worker);
  const broken = failureOf(worker);

  try {
    const loaded = await Promise.race([commands.load(file, model, usesGpu), broken]);
    return {
      ...loaded,
      usesGpu,
      generate: (generation) => Promise.race([generate(commands, generation), broken]),
      end: () => worker.terminate(),
    };
  } catch (error) {
    worker.terminate();
    throw new ProblemError(explainFailure(error, model.name, "loading"));
  }
}

async function generate(commands: Remote<LlamaCommands>, { body, signal, onChunk }: Generation): Promise<void> {
  const cancel = (): void => void commands.cancel();
  const onChunks = (chunks: JsonObject[]): void => chunks.forEach((chunk) => onChunk(chunk));

  signal.throwIfAborted();
  signal.addEventListener("abort", cancel);
  await commands.generate(body, proxy(onChunks)).finally(() => signal.removeEventListener("abort", cancel));
}

/** A script that could not be fetched gives an error with no message. */
function failureOf(worker: Worker): Promise<never> {
  return new Promise((_, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event.message ? new Error(event.message) : new ProblemError(problem("model_runtime_missing")));
    };
  });
}
