// The context that a loop gets, over one lane.

import type { Context, Turn, WorkspaceState } from "../core/context";
import type { HookOutcome } from "../core/hook";
import type { JsonObject } from "../core/json";
import { MAIN_LANE } from "../core/lanes";
import type { ToolSpec } from "../core/messages";
import type { Tool } from "../core/tool";
import type { HookName } from "../core/vocabulary";
import type { EventOf } from "../journal/events";
import { skillsIn } from "../workspace/skills";
import { hasHook, runHook } from "./hooks";
import type { Lane } from "./lane";
import { callModel } from "./model-call";
import { runBatch } from "./tool-batch";
import { runWave } from "./wave";

/** A continued run starts idle, so that its message can come from either queue. */
export function contextOf(lane: Lane, { isContinued = false } = {}): Context {
  let idle = isContinued;

  return {
    lane: lane.name,
    turn() {
      const turn = takeTurn(lane, idle);
      idle = false;
      return turn;
    },
    takeWaitingInput: () => (idle = checkInbox(lane)),
    model: (request) => callModel(lane, request),
    tools: (calls, options) => runBatch(lane, calls, options),
    hook: (name, input) => callHook(lane, name, input),
    workspace: () => workspaceOf(lane),
    note: (note) => void (lane.recall("note") ?? lane.record({ type: "note", note })),
    lanes: (jobs) => runWave(lane, jobs, contextOf),
  };
}

function takeTurn(lane: Lane, idle: boolean): Turn {
  const { journal, ports } = lane.runtime;
  const { inputs } = lane.recall("turn.started") ?? lane.record({ type: "turn.started", inputs: due(lane, idle) });

  lane.tools = ports.tools(lane.settings, lane.tree);

  return {
    settings: lane.settings,
    tools: specsOf(lane.tools),
    inputs: inputs.map((seq) => (journal.events[seq] as EventOf<"input.queued">).message),
  };
}

/** A turn that cannot reach the model takes nothing, so what the user typed is shown as undelivered. */
function due({ name, runtime, budget, settings }: Lane, idle: boolean): number[] {
  const listening = name === MAIN_LANE && !runtime.signal.aborted && budget.left.steps > 0;
  return listening ? runtime.inbox.due(settings.queues, idle) : [];
}

function checkInbox(lane: Lane): boolean {
  const more = (): boolean => due(lane, true).length > 0;
  return (lane.recall("inbox.checked") ?? lane.record({ type: "inbox.checked", more: more() })).more;
}

async function callHook(lane: Lane, name: HookName, input: () => JsonObject): Promise<HookOutcome | undefined> {
  if (!hasHook(lane, name)) return undefined;

  const event =
    lane.recall("hook.ran") ?? lane.record({ type: "hook.ran", outcome: await runHook(lane, name, input()) });
  return event.outcome;
}

function workspaceOf({ tree, lastTest, runtime }: Lane): WorkspaceState {
  const firstTree = runtime.journal.trees.at(0);
  return { tree, changed: tree !== firstTree && tree.id !== firstTree.id, lastTest, skills: skillsIn(tree) };
}

const specs = new WeakMap<readonly Tool[], ToolSpec[]>();

function specsOf(tools: readonly Tool[]): ToolSpec[] {
  const known =
    specs.get(tools) ?? tools.map(({ name, description, parameters }) => ({ name, description, parameters }));
  specs.set(tools, known);

  return known;
}
