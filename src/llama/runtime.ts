// Runs this tab's requests on its one model, a request at a time. The model stays in memory between them, and with
// it the prompts that it has read.

import { DEFAULT_BROWSER_MODEL, type LoadSettings, type ModelFacts } from "../core/browser-model";
import { asObject } from "../core/json";
import { ProblemError } from "../core/problem";
import type { Generation } from "../models/browser/llama";
import { activityIn, type Activity } from "./activity";
import { explainFailure } from "./failures";
import { startInstance, type Instance } from "./instance";
import { problem } from "./problems";
import { findModel, saveRecord, weightsOf, type StoredModel } from "./store";
import { checkSupport } from "./support";

export interface RuntimeStatus {
  activity: Activity;
  /** What the model in memory runs on. */
  device?: Pick<Instance, "usesGpu" | "threads">;
  /** The speed of the latest reply. */
  tokensPerSecond?: number;
  /** How many requests are queued behind the one at work. */
  waiting: number;
}

const UNLOAD_AFTER_MS = 15 * 60_000;

export const status: RuntimeStatus = { activity: { kind: "idle" }, waiting: 0 };

let current: { name: string; key: string; instance: Instance } | undefined;
let queue: Promise<unknown> = Promise.resolve();
let idling: ReturnType<typeof setTimeout> | undefined;

/** Loads the model only if it never has been. */
export async function factsOf(model: LoadSettings): Promise<ModelFacts> {
  return (await storedAs(model.name)).facts ?? inTurn(async () => (await instanceOf(model)).facts);
}

export function generate(model: LoadSettings, generation: Generation): Promise<void> {
  return inTurn(async () => {
    generation.signal.throwIfAborted();
    const instance = await instanceOf(model);

    // llama.cpp would leave them out, and say nothing.
    if (asObject(generation.body).tools && !instance.facts.takesTools)
      throw new ProblemError(problem("model_no_tool_template", { name: model.name }));

    status.activity = { kind: "reading" };
    await instance.generate(watched(generation)).catch((error: unknown) => {
      generation.signal.throwIfAborted();
      const cause = explainFailure(error, model.name, "answering");

      // After any other failure it may have crashed, or its memory may be in disorder.
      if (cause.code !== "model_overflow_in_browser") release();
      throw new ProblemError(cause);
    });
  });
}

export function unload(name: string): Promise<void> {
  return inTurn(async () => void (current?.name === name && release()));
}

function watched(generation: Generation): Generation {
  return {
    ...generation,
    onChunk(chunk) {
      status.activity = activityIn(chunk) ?? status.activity;
      if (status.activity.kind === "writing") status.tokensPerSecond = status.activity.tokensPerSecond;
      generation.onChunk(chunk);
    },
  };
}

function inTurn<Value>(job: () => Promise<Value>): Promise<Value> {
  status.waiting += 1;

  const done = queue.then(async () => {
    status.waiting -= 1;
    clearTimeout(idling);
    try {
      return await job();
    } finally {
      status.activity = { kind: "idle" };
      idling = setTimeout(release, UNLOAD_AFTER_MS);
    }
  });

  queue = done.catch(() => {});
  return done;
}

async function instanceOf({ name, window: wanted, threads, mayUseGpu }: LoadSettings): Promise<Instance> {
  const { bytes, ...record } = await storedAs(name);

  // Memory is set aside for the whole window, and only a first loading tells how much of one the model can use.
  const window = Math.min(wanted, record.facts?.trainedWindow ?? DEFAULT_BROWSER_MODEL.window);
  const key = JSON.stringify([name, record.source, window, threads, mayUseGpu]);
  if (current?.key === key) return current.instance;

  release();
  status.activity = { kind: "loading" };
  const instance = await startInstance(await weightsOf(name), { name, window, threads, mayUseGpu });

  current = { name, key, instance };
  status.device = { usesGpu: instance.usesGpu, threads: instance.threads };
  if (!record.facts) await saveRecord({ ...record, facts: instance.facts });
  return instance;
}

/** Looked up for every request, since another tab may have deleted it, or stored another file under its name. */
async function storedAs(name: string): Promise<StoredModel> {
  if (!name) throw new ProblemError(problem("model_not_chosen"));
  checkSupport();

  const stored = await findModel(name);
  if (!stored?.isWhole) throw new ProblemError(problem("model_not_stored", { name }));
  return stored;
}

function release(): void {
  current?.instance.end();
  current = status.device = status.tokensPerSecond = undefined;
}
