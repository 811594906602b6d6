// Runs a tool that is an agent. Its loop gets a lane within its caller's, on the same files and the same budget.
// The call holds no lock and is not at work at the gate, so edits and pauses meet its own calls as they do any other.

import { agentsIn, hasScript, type AgentTool } from "../core/agent-tools";
import type { Context } from "../core/context";
import { asText } from "../core/json";
import { laneWithin } from "../core/lanes";
import type { Problem } from "../core/problem";
import { isSandboxFault } from "../core/sandbox-fault";
import { DEFAULT_LOOP } from "../core/settings";
import { isCompleted, type Stop } from "../core/stop";
import type { ToolResult } from "../core/tool";
import type { EventOf } from "../journal/events";
import { AgentScope } from "./agent-scope";
import type { Lane } from "./lane";
import { problem } from "./problems";
import type { Cleared } from "./tool-checks";
import { errorResult, shapeResult } from "./tool-execution";

type Called = EventOf<"tool.called">;
type Started = EventOf<"agent.started">;

/** `reserved` is how many calls of the caller's batch are still to be paid for, this one included. */
export async function startAgent(
  caller: Lane,
  { seq }: Called,
  { tool: { name }, args }: Cleared,
  reserved: number,
): Promise<Started | undefined> {
  const { ports, signal } = caller.runtime;
  await waitForScript(caller, definitionOf(caller, name, caller.runtime.journal.last));
  await caller.waitAtGate();
  if (signal.aborted) return undefined;

  const { agent } = definitionOf(caller, name, caller.runtime.journal.last);
  const { loop = DEFAULT_LOOP } = agent;
  const task = asText(args.task);

  return caller.recordSequel(seq, { type: "agent.started", name, task, loop, ...ports.handover(agent), reserved });
}

/** A call that has its result is gone through again too, since the lanes learn from it what they know afterwards. */
export async function finishAgent(
  caller: Lane,
  { seq, call }: Called,
  started: Started,
  contextOf: (lane: Lane) => Context,
): Promise<ToolResult> {
  const { name, task } = started;
  const definition = definitionOf(caller, name, started.seq);
  await waitForScript(caller, definition);

  const lane = enter(caller, started, definition);
  const run = caller.runtime.ports.loop(started).open([]);
  const stopped = lane.recordStop("agent.stopped", await run(contextOf(lane)));
  caller.lastTest = lane.lastTest;

  const recalled = caller.recallSequel(seq, "tool.finished");
  if (recalled) return recalled;

  const { stop, at } = stopped;
  const content = answerOf(lane, started, stop);
  const result: ToolResult = isCompleted(stop)
    ? {
        message: { role: "tool", content, callId: call.id, name: call.name, isError: false },
        ...(definition.terminate && { terminate: true }),
        ms: 0,
      }
    : errorResult(call, failureOf(name, stop));

  caller.catchUp();
  const shaped = await shapeResult(caller, call, { task }, { ...result, ms: Math.round(at - started.at) });
  return caller.recordSequel(seq, { type: "tool.finished", ...shaped });
}

/** The user may have taken the tool away since the turn that offered it began. */
function definitionOf({ runtime, tools }: Lane, name: string, seq: number): AgentTool {
  const current = agentsIn(runtime.journal.settingsAt(seq).tools).find((each) => each.name === name);
  return current ?? { name, agent: tools.find((each) => each.name === name)?.agent ?? {} };
}

/** One script serves all of a sub-agent's calls, so lanes have to take their turns at it. */
async function waitForScript(caller: Lane, { agent }: AgentTool): Promise<void> {
  if (hasScript(agent)) await caller.waitForEarlierLanes();
}

function enter(caller: Lane, started: Started, { agent }: AgentTool): Lane {
  const lane = caller.branch(laneWithin(caller.name, started.name), started.seq);
  const depth = (caller.scope?.place.depth ?? 0) + 1;
  const count = (lane.scope?.name === started.name ? lane.scope.place.count : 0) + 1;

  lane.scope = new AgentScope(started, agent, { depth, count, firstTree: lane.tree });
  lane.earlier = caller.earlier;
  // Its model has read none of what the caller's has.
  lane.viewed.clear();

  return lane;
}

/** One that a tool ended has no answer but that tool's result. The caller must not take part of an answer for all of it. */
function answerOf({ name, runtime: { journal } }: Lane, { seq }: Started, { answer }: Stop): string {
  const own = journal.events.slice(seq).filter((event) => "lane" in event && event.lane === name);
  if (answer === undefined) return own.findLast((event) => event.type === "tool.finished")?.message.content ?? "Done.";

  const isCut = own.findLast((event) => event.type === "model.replied")?.truncated;
  return isCut ? `${answer}\n[This answer was cut off at the token limit.]` : answer;
}

function failureOf(name: string, { reason, problem: cause }: Stop): Problem {
  if (reason === "cancelled") return problem("cancelled");
  if (cause && isSandboxFault(cause)) return cause;

  return problem("sub_agent_failed", { name, stop: reason, reason: cause?.message ?? "It gave no reason." });
}
