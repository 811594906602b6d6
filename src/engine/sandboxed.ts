// Runs code for a lane in the embedded sandbox. A cancel ends the wait at once.

import type { Json } from "../core/json";
import type { CodeCall } from "../core/sandbox";
import type { Lane } from "./lane";
import { untilCancelled } from "./runtime";

export function runInSandbox(
  { runtime: { ports, gate, signal }, tree }: Lane,
  body: string,
  call: Pick<CodeCall, "scope" | "timeoutMs" | "onProgress">,
): Promise<Json | undefined> {
  async function run(): Promise<Json | undefined> {
    signal.throwIfAborted();
    await ports.code.prepare(tree, { signal, onPhase: () => {} });

    return ports.code.runCode(body, { ...call, signal });
  }

  return gate.work(untilCancelled(run(), signal));
}
