// Runs this tab's requests on its one model, a request at a time. The model stays in memory between them, and with
// it the prompts that it has read.

import type { Loading, ModelFacts } from "../core/browser-model";
import { asObject } from "../core/json";
import { ProblemError } from "../core/problem";
import type { Generation } from "../models/browser/llama";
import { activityIn, type Activity } from "./activity";
import { explainFailure } from "./failures";
import { startInstance, type Instance } from "./instance";
import { problem } from "./problems";
import { findModel, weightsOf } from "./store";
import { checkSupport } from "./support";

export interface RuntimeStatus {
  activity: Activity;
  /** What the model in memory runs on. */
  device?: Pick<Instance, "usesGpu" | "threads">;
  /** The speed of the latest reply. */
  tokensPerSecond?: number;
}

const UNLOAD_AFTER_MS = 15 * 60_000;

export const status: RuntimeStatus = { activity: { kind: "idle" } };

let current: { name: string; key: string; instance: Instance } | undefined;
let queue: Promise<unknown> = Promise.resolve();
let idling: ReturnType<typeof setTimeout> | undefined;

export function load(model: Loading): Promise<ModelFacts> {
  return inTurn(async () => {
    const { trainedWindow, takesTools } = await instanceOf(model);
    return { trainedWindow, takesTools };
  });
}

export function generate(model: Loading, generation: Generation): Promise<void> {
  return inTurn(async () => {
    generation.signal.throwIfAborted();
    const instance = await instanceOf(model);

    // llama.cpp would leave them out, and say nothing.
    if (asObject(generation.body).tools && !instance.takesTools)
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
  const done = queue.then(async () => {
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

async function instanceOf({ name, window, threads, mayUseGpu }: Loading): Promise<Instance> {
  if (!name) throw new ProblemError(problem("model_not_chosen"));
  checkSupport();

  // Looked up each time, since another tab may have deleted it, or stored another file under its name.
  const stored = await findModel(name);
  if (!stored?.isWhole) throw new ProblemError(problem("model_not_stored", { name }));

  const key = JSON.stringify([name, stored.source, window, threads, mayUseGpu]);
  if (current?.key === key) return current.instance;

  release();
  status.activity = { kind: "loading" };
  const instance = await startInstance(await weightsOf(name), { name, window, threads, mayUseGpu });

  current = { name, key, instance };
  status.device = { usesGpu: instance.usesGpu, threads: instance.threads };
  return instance;
}

function release(): void {
  current?.instance.end();
  current = status.device = status.tokensPerSecond = undefined;
}
