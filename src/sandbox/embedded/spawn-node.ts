// Starts a sandbox worker under Node, from a script that holds all it needs.

import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { problemOf } from "../../core/problem";
import type { Spawn } from "./protocol";

export const spawnInNode: Spawn = (listener) => {
  let worker: Worker | undefined;
  const started = startWorker(listener).then(
    (thread) => void (worker = thread),
    (error: unknown) => listener.onCrash(problemOf(error).message),
  );

  return {
    // At once where it can be, so that a request that cannot be copied throws to its caller.
    post: (request) => (worker ? worker.postMessage(request) : void started.then(() => worker?.postMessage(request))),
    terminate: () => void started.then(() => worker?.terminate()),
  };
};

async function startWorker({ onReply, onCrash }: Parameters<Spawn>[0]): Promise<Worker> {
  // It is megabytes long, and most commands never need it.
  const { default: script } = await import("./worker/sandbox-node?bundle");

  // QuickJS's URL extension needs this WebAssembly feature, which later versions have by default.
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--experimental-wasm-extended-const");

  const worker = new Worker(script, { eval: true, execArgv: [], env: {} });
  worker.on("message", onReply);
  worker.on("error", (error) => onCrash(error.message));
  worker.on("exit", (status) => onCrash(`its thread ended with status ${status}`));
  worker.unref();

  return worker;
}
