// The entry of the one Worker that may compile llama.cpp and start its threads.

import { Wllama, type ChatCompletionParams } from "@wllama/wllama";
import wasmUrl from "@wllama/wllama/esm/wasm/wllama.wasm?url";
import { expose } from "comlink";
import type { LoadSettings, ModelFacts } from "../core/browser-model";
import type { JsonObject } from "../core/json";
import { ProblemError, problemOf } from "../core/problem";
import { carryProblems } from "../web/remote-problems";
import { problem } from "./problems";

export interface Loaded {
  facts: ModelFacts;
  threads: number;
}

/** Larger batches are read faster, but progress is reported and a cancel is heard only between them. */
const BATCH = { gpu: 512, thread: 16 };

/** To pass on and draw each token as it comes would take the processor from the model. */
const DELIVERY_MS = 150;

const WASM_MAGIC = "\0asm";

/** llama.cpp gives its reasons only in its log. What it throws says no more than that it failed. */
let complaints: string[] = [];
const complain = (...parts: unknown[]): void => void complaints.push(parts.join(" "));
const ignore = (): void => {};

let wllama: Wllama;
let cancelling = new AbortController();

async function withComplaints<Value>(work: () => Promise<Value>): Promise<Value> {
  complaints = [];
  try {
    return await work();
  } catch (error) {
    throw new Error([...complaints, problemOf(error).message].join("\n"), { cause: error });
  }
}

/** Fetched here, because wllama waits for ever on a file that does not come. A host may also send a page in its place. */
async function fetchWasm(): Promise<string> {
  const bytes = await fetch(wasmUrl)
    .then((response) => response.arrayBuffer())
    .catch(() => "");
  const wasm = new Blob([bytes], { type: "application/wasm" });
  if ((await wasm.slice(0, WASM_MAGIC.length).text()) !== WASM_MAGIC)
    throw new ProblemError(problem("model_runtime_missing"));

  return URL.createObjectURL(wasm);
}

function describeLoaded(): Loaded {
  const { n_ctx_train: trainedWindow, metadata } = wllama.getLoadedContextInfo();
  if (!trainedWindow) throw new Error("The model did not load.");

  const templates = Object.entries(metadata).filter(([key]) => key.startsWith("tokenizer.chat_template"));
  const takesTools = templates.some(([, template]) => /\btools\b/.test(template));
  return { facts: { trainedWindow, takesTools }, threads: wllama.getNumThreads() };
}

const commands = {
  async load(file: Blob, { window, threads: wanted }: LoadSettings, usesGpu: boolean): Promise<Loaded> {
    const threads = crossOriginIsolated ? (wanted ?? Math.max(1, Math.floor(navigator.hardwareConcurrency / 2))) : 1;
    const logger = { debug: ignore, log: ignore, warn: ignore, error: complain };
    wllama = new Wllama({ default: await fetchWasm() }, { logger });
    // It would otherwise fetch a build for older browsers from a CDN.
    wllama.setCompat(null);

    return withComplaints(async () => {
      await wllama.loadModel([file], {
        n_ctx: window,
        n_parallel: 1,
        n_threads: threads,
        n_batch: usesGpu ? BATCH.gpu : BATCH.thread * threads,
        n_gpu_layers: usesGpu ? undefined : 0,
      });
      return describeLoaded();
    });
  },

  async generate(body: object, onChunks: (chunks: JsonObject[]) => unknown): Promise<void> {
    const { signal: abortSignal } = (cancelling = new AbortController());
    const request = { ...(body as ChatCompletionParams), return_progress: true, timings_per_token: true };

    const held: JsonObject[] = [];
    const onData = (chunk: unknown): void => void held.push(chunk as JsonObject);
    const deliver = (): unknown => onChunks(held.splice(0));
    const delivering = setInterval(deliver, DELIVERY_MS);

    try {
      await withComplaints(() => wllama.createChatCompletion({ ...request, stream: true, abortSignal, onData }));
    } finally {
      clearInterval(delivering);
      // Chunks go by another port, so the end could otherwise overtake the last of them.
      await deliver();
    }
  },

  cancel: (): void => cancelling.abort(),
};

export type LlamaCommands = typeof commands;

carryProblems();
expose(commands);
