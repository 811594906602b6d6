// One batch of tool calls: budgeted whole, checked in order, then run. Every call gets exactly one result.

import type { Batch, BatchOptions, Context } from "../core/context";
import { sameJson } from "../core/json";
import type { ToolCall } from "../core/messages";
import type { Problem } from "../core/problem";
import type { ToolResult } from "../core/tool";
import type { EventOf } from "../journal/events";
import { finishAgent, startAgent } from "./agent-call";
import type { Lane } from "./lane";
import { problem } from "./problems";
import { checkCall, type Cleared, type Refused } from "./tool-checks";
import { errorResult, executeCall } from "./tool-execution";

type Made = Pick<EventOf<"tool.called">, "call" | "line"> & { given?: string };
type Checked = { result: ToolResult } | { event: EventOf<"tool.called">; cleared: Cleared };

interface Options extends Pick<BatchOptions, "offered" | "refuse"> {
  /** How many of the batch's calls have no result yet. */
  unfinished: number;
  contextOf(lane: Lane): Context;
}

export async function runBatch(
  lane: Lane,
  calls: readonly ToolCall[],
  options: BatchOptions,
  contextOf: Options["contextOf"],
): Promise<Batch> {
  const overBudget = shortOfCalls(lane, calls.length);
  const refusal = overBudget ?? (options.truncated ? problem("truncated_call") : options.refuse);
  const made = calls.map((call, index): Made => ({
    call,
    line: options.lines?.[index],
    given: options.given?.[index],
  }));
  const groups = isSequential(lane, calls) ? made.map((each) => [each]) : [made];

  const results: ToolResult[] = [];
  for (const group of groups) {
    const unfinished = calls.length - results.length;
    results.push(
      ...(await runTogether(lane, group, { offered: options.offered, refuse: refusal, unfinished, contextOf })),
    );
  }

  return {
    results,
    stop: overBudget && { reason: "max_tool_calls", problem: results[0]?.problem ?? overBudget },
    terminate: results.length > 0 && results.every((result) => result.terminate),
  };
}

function shortOfCalls({ budget, settings }: Lane, needed: number): Problem | undefined {
  const { share } = budget;
  const left = budget.left.calls;
  if (needed <= left) return undefined;

  return share
    ? problem("lane_max_tool_calls", { needed, left, share: share.calls, limit: settings.limits.maxToolCalls })
    : problem("max_tool_calls", { needed, left });
}

function isSequential({ settings, tools }: Lane, calls: readonly ToolCall[]): boolean {
  if (settings.execution === "sequential") return true;

  return calls.some((call) => tools.find((tool) => tool.name === call.name)?.sequential);
}

async function runTogether(lane: Lane, group: readonly Made[], options: Options): Promise<ToolResult[]> {
  const checked: Checked[] = [];
  for (const made of group) checked.push(await check(lane, made, options));

  const results = await finishAll(lane, checked);

  // In call order, not as they finish, so that timing cannot change what the lane knows.
  for (const result of results) lane.learnFrom(result);
  return results;
}

async function check(lane: Lane, { call, line, given }: Made, options: Options): Promise<Checked> {
  const event = lane.recall("tool.called") ?? lane.record({ type: "tool.called", call, ...(line && { line }) });
  // Even a trusted call has to have the loop's id, or its result would answer no call in the history.
  const isSame = lane.trusts(event) ? event.call.id === call.id : sameJson(event.call, call);
  if (!isSame) lane.diverge(event, { what: "a tool call", recorded: event.call, now: call });

  const started = lane.recallSequel(event.seq, "agent.started");
  if (started) return { result: await finishAgent(lane, event, started, options.contextOf) };

  const result = lane.recallSequel(event.seq, "tool.finished");
  if (result) return { result };

  if (given !== undefined && !options.refuse) return { result: accept(lane, event, given) };

  const verdict = await checkCall(lane, event, options);
  if ("refusal" in verdict) return { result: refuse(lane, event, verdict) };

  return verdict.tool.agent ? { result: await callAgent(lane, event, verdict, options) } : { event, cleared: verdict };
}

function accept(lane: Lane, { seq, call }: EventOf<"tool.called">, content: string): ToolResult {
  const message = { role: "tool", content, callId: call.id, name: call.name, isError: false } as const;
  return lane.recordSequel(seq, { type: "tool.finished", message, byLoop: true, ms: 0 });
}

function refuse(lane: Lane, { seq, call }: EventOf<"tool.called">, { refusal, terminate }: Refused): ToolResult {
  return lane.recordSequel(seq, { type: "tool.finished", ...errorResult(call, refusal), neverRan: true, terminate });
}

/** A sub-agent is sequential, so no other call is waiting to run beside it. */
async function callAgent(
  lane: Lane,
  event: EventOf<"tool.called">,
  cleared: Cleared,
  { unfinished, contextOf }: Options,
): Promise<ToolResult> {
  const started = await startAgent(lane, event, cleared, unfinished);
  return started
    ? finishAgent(lane, event, started, contextOf)
    : refuse(lane, event, { refusal: problem("cancelled") });
}

async function finishAll(lane: Lane, checked: Checked[]): Promise<ToolResult[]> {
  if (checked.every((each) => "result" in each)) return checked.map(({ result }) => result);

  if (checked.some(usesState)) await lane.waitForEarlierLanes();
  await lane.waitAtGate();
  return lane.withFiles(() => Promise.all(startAll(lane, checked)));
}

function usesState(checked: Checked): boolean {
  return "cleared" in checked && checked.cleared.tool.usesState === true;
}

/** Calls that use the state follow one another in call order, beside all the rest. */
function startAll(lane: Lane, checked: Checked[]): Promise<ToolResult>[] {
  let latest: Promise<ToolResult> | undefined;

  return checked.map((each) => {
    if (!usesState(each)) return finish(lane, each);

    latest = latest?.then(() => finish(lane, each)) ?? finish(lane, each);
    return latest;
  });
}

async function finish(lane: Lane, checked: Checked): Promise<ToolResult> {
  if ("result" in checked) return checked.result;

  const result = await executeCall(lane, checked.event, checked.cleared);
  return lane.recordSequel(checked.event.seq, { type: "tool.finished", ...result });
}
