// Runs a user's hook in the sandbox. Whatever it does, the result is a value.

import type { HookOutcome } from "../core/events";
import { isObject, type Json, type JsonObject } from "../core/json";
import { problemOf } from "../core/problem";
import type { HookName } from "../core/settings";
import type { Lane } from "./lane";
import { problem } from "./problems";
import { untilCancelled } from "./runtime";
import { Stopwatch } from "./stopwatch";

const MAX_NOTICES = 20;

export function hasHook(lane: Lane, name: HookName): boolean {
  return Boolean(lane.state.settings.hooks[name]?.trim());
}

export async function runHook(lane: Lane, name: HookName, scope: JsonObject): Promise<HookOutcome> {
  const { gate, signal } = lane.runtime;
  const watch = new Stopwatch();
  const notices: string[] = [];
  const outcome = (rest: Partial<HookOutcome>): HookOutcome => ({
    name,
    ...rest,
    ...(notices.length > 0 && { notices }),
    ms: watch.read(),
  });

  try {
    const notify = (text: string): void => void (notices.length < MAX_NOTICES && notices.push(text));
    const output = await gate.work(untilCancelled(execute(lane, name, scope, notify), signal));
    if (name.endsWith("ToolCall") && output != null && !isObject(output)) {
      throw new Error(`it returned ${JSON.stringify(output).slice(0, 80)}, and must return an object or nothing.`);
    }

    return outcome({ output: output ?? undefined });
  } catch (error) {
    const cause = signal.aborted ? problem("cancelled") : undefined;
    return outcome({ problem: cause ?? problem("hook_failed", { name, reason: problemOf(error).message }) });
  }
}

/** The fields of what a hook returned. A hook that returned no object asks for nothing. */
export function fieldsOf(outcome: HookOutcome): JsonObject {
  return isObject(outcome.output) ? outcome.output : {};
}

async function execute(
  { runtime: { ports, signal }, state: { settings, tree } }: Lane,
  name: HookName,
  scope: JsonObject,
  onProgress: (text: string) => void,
): Promise<Json | undefined> {
  signal.throwIfAborted();
  await ports.code.prepare(tree, { signal, onPhase: () => {} });

  // On the first line, so that an error's line number is the user's own.
  const body = `const notify = progress; ${settings.hooks[name] ?? ""}`;
  return ports.code.runCode(body, { scope, signal, timeoutMs: settings.limits.toolTimeoutMs, onProgress });
}
