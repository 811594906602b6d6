// Starts a sandbox worker under Node, from a script that holds all it needs.

import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import type { Spawn } from "./protocol";
import script from "./worker/sandbox-node?bundle";

export const spawnInNode: Spawn = ({ onReply, onCrash }) => {
  // QuickJS's URL extension needs this WebAssembly feature, which later versions have by default.
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--experimental-wasm-extended-const");

  const worker = new Worker(script, { eval: true, execArgv: [], env: {} });
  worker.on("message", onReply);
  worker.on("error", (error) => onCrash(error.message));
  worker.on("exit", (status) => onCrash(`its thread ended with status ${status}`));
  worker.unref();

  return { post: (request) => worker.postMessage(request), terminate: () => void worker.terminate() };
};
