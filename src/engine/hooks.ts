// Runs a user's hook in the sandbox. Whatever it does, the result is a value.

import type { HookOutcome } from "../core/hook";
import { isObject, type JsonObject } from "../core/json";
import { problemOf } from "../core/problem";
import { isSandboxFault } from "../core/sandbox-fault";
import type { HookName } from "../core/vocabulary";
import type { Lane } from "./lane";
import { problem } from "./problems";
import { runInSandbox } from "./sandboxed";
import { Stopwatch } from "./stopwatch";

const MAX_NOTICES = 20;

export function hasHook(lane: Lane, name: HookName): boolean {
  return Boolean(lane.settings.hooks[name]?.trim());
}

export async function runHook(lane: Lane, name: HookName, scope: JsonObject): Promise<HookOutcome> {
  const { settings } = lane;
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
    // On the first line, so that an error's line number is the user's own.
    const body = `const notify = progress; ${settings.hooks[name] ?? ""}`;
    const output = await runInSandbox(lane, body, {
      scope: { ...scope, agent: lane.scope?.name ?? null },
      timeoutMs: settings.limits.toolTimeoutMs,
      onProgress: notify,
    });
    if (name.endsWith("ToolCall") && output != null && !isObject(output)) {
      throw new Error(`it returned ${JSON.stringify(output).slice(0, 80)}, and must return an object or nothing.`);
    }

    return outcome({ output: output ?? undefined });
  } catch (error) {
    if (lane.runtime.signal.aborted) return outcome({ problem: problem("cancelled") });

    const cause = problemOf(error);
    return outcome({
      problem: isSandboxFault(cause) ? cause : problem("hook_failed", { name, reason: cause.message }),
    });
  }
}

/** The fields of what a hook returned. A hook that returned no object asks for nothing. */
export function fieldsOf(outcome: HookOutcome): JsonObject {
  return isObject(outcome.output) ? outcome.output : {};
}
