// Runs one cleared tool call and shapes its result.

import type { JsonObject } from "../core/json";
import type { ToolCall } from "../core/messages";
import { ProblemError, problemOf, type Problem } from "../core/problem";
import type { SandboxPhase } from "../core/sandbox";
import { isSandboxFault } from "../core/sandbox-fault";
import { cutMiddle } from "../core/shorten";
import type { Tool, ToolOutput, ToolResult } from "../core/tool";
import type { EventOf } from "../journal/events";
import { checkGrowth } from "../workspace/limits";
import { firstProtected } from "../workspace/protection";
import { fieldsOf, hasHook, runHook } from "./hooks";
import type { Lane } from "./lane";
import { problem } from "./problems";
import { untilCancelled } from "./runtime";
import { Stopwatch } from "./stopwatch";
import type { Cleared } from "./tool-checks";

const MAX_PROGRESS_KEPT = 20;

export function errorResult(call: ToolCall, cause: Problem): ToolResult {
  const message = { role: "tool", content: cause.message, callId: call.id, name: call.name, isError: true } as const;
  return { message, problem: cause, ms: 0 };
}

export async function executeCall(lane: Lane, event: EventOf<"tool.called">, cleared: Cleared): Promise<ToolResult> {
  return shapeResult(lane, event.call, cleared.args, await attempt(lane, event, cleared));
}

/** Lets the hook rewrite a result, and cuts a long one. */
export async function shapeResult(lane: Lane, call: ToolCall, args: JsonObject, raw: ToolResult): Promise<ToolResult> {
  const reviewed = hasHook(lane, "afterToolCall") && !lane.runtime.signal.aborted;
  const result = reviewed ? await review(lane, call, args, raw) : raw;

  const content = cutMiddle(result.message.content, lane.settings.limits.maxOutputChars);
  return content === result.message.content ? result : { ...result, message: { ...result.message, content } };
}

async function attempt(lane: Lane, { call, seq }: EventOf<"tool.called">, cleared: Cleared): Promise<ToolResult> {
  const { signal } = lane.runtime;
  const updates: string[] = [];
  let watch: Stopwatch | undefined;
  const timed = (result: ToolResult): ToolResult => ({
    ...result,
    ...(updates.length > 0 && { progress: [...updates] }),
    ms: watch?.read() ?? 0,
  });

  const progress = (text: string): void => {
    if (updates.push(text) > MAX_PROGRESS_KEPT) updates.shift();
    lane.runtime.live({ of: seq, progress: text });
  };

  try {
    signal.throwIfAborted();
    refuseOutdatedApproval(lane, seq);
    if (cleared.tool.prepare) await prepare(lane, seq, cleared.tool);

    watch = new Stopwatch();
    const { content, isError = false, ...rest } = await run(lane, call, cleared, progress);
    return timed({
      message: { role: "tool", content, callId: call.id, name: call.name, isError },
      ...rest,
      ms: 0,
    });
  } catch (error) {
    const cause = signal.aborted ? problem("cancelled") : problemOf(error);
    const neverRan = !watch || isSandboxFault(cause);
    return timed({ ...errorResult(call, cause), ...(neverRan && { neverRan }) });
  }
}

/** The user approved the change that they were shown, which is no longer the change that the call would make. */
function refuseOutdatedApproval({ runtime: { journal } }: Lane, of: number): void {
  const asked = journal.sequel(of, "approval.asked");
  if (!asked?.preview) return;

  const edited = journal.events
    .slice(asked.seq)
    .flatMap((event) => (event.type === "files.changed" ? event.changes.map(({ path }) => path) : []));
  const outdated = asked.preview.find(({ path }) => edited.includes(path));
  if (outdated) throw new ProblemError(problem("approval_outdated", { path: outdated.path }));
}

/** Gives booting and installing spans of their own. */
async function prepare(lane: Lane, of: number, tool: Tool): Promise<void> {
  const { signal } = lane.runtime;
  let current: SandboxPhase | undefined;

  const finish = (ok: boolean): void => {
    if (current) lane.recordSequel(of, { type: "phase.finished", phase: current, ok });
    current = undefined;
  };
  const onPhase = (phase: SandboxPhase): void => {
    if (signal.aborted) return;

    finish(true);
    current = lane.recordSequel(of, { type: "phase.started", phase }).phase;
  };

  try {
    await untilCancelled(Promise.resolve(tool.prepare?.(lane.tree, { signal, onPhase })), signal);
    finish(true);
  } finally {
    finish(false);
  }
}

async function run(
  lane: Lane,
  { id: callId }: ToolCall,
  { tool, args, answer }: Cleared,
  progress: (text: string) => void,
): Promise<ToolOutput> {
  const { signal, state } = lane.runtime;
  const { tree, viewed, settings } = lane;

  const job = tool.execute(args, {
    callId,
    state,
    tree,
    viewed,
    answer,
    signal,
    timeoutMs: settings.limits.toolTimeoutMs,
    progress,
  });
  const output = job instanceof Promise ? await untilCancelled(job, signal) : job;

  // Checked here, on the changes themselves, so that no tool can get round it.
  const path = output.changes && firstProtected(output.changes, settings.protect, tree);
  if (path) throw new ProblemError(problem("protected_file", { path }));
  if (output.changes) checkGrowth(tree, output.changes);

  return output;
}

/** A hook may rewrite what the model reads. File changes and test results stay as they really were. */
async function review(lane: Lane, call: ToolCall, args: JsonObject, result: ToolResult): Promise<ToolResult> {
  const afterHook = await runHook(lane, "afterToolCall", {
    call: { id: call.id, name: call.name, args },
    result: { content: result.message.content, isError: result.message.isError },
  });

  // The hook may have been there to hide something, so its failure must not let the text through.
  if (afterHook.problem) return { ...result, ...errorResult(call, afterHook.problem), ms: result.ms, afterHook };

  const { content, isError, terminate, details } = fieldsOf(afterHook);
  const message = {
    ...result.message,
    ...(typeof content === "string" && { content }),
    ...(typeof isError === "boolean" && { isError }),
  };

  return {
    ...result,
    ...(typeof terminate === "boolean" && { terminate }),
    ...(details !== undefined && !result.details && { details: { kind: "custom", value: details } }),
    problem: typeof content === "string" || !message.isError ? undefined : result.problem,
    message,
    afterHook,
  };
}
