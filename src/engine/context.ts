// The context that a loop gets, over one lane.

import type { Context, Setup, Turn, WorkspaceState } from "../core/context";
import type { HookOutcome } from "../core/hook";
import type { JsonObject } from "../core/json";
import { MAIN_LANE } from "../core/lanes";
import type { ToolSpec } from "../core/messages";
import type { Note } from "../core/notes";
import type { Settings } from "../core/settings";
import { specOf, type Tool } from "../core/tool";
import type { HookName } from "../core/vocabulary";
import type { EventOf } from "../journal/events";
import { skillsIn } from "../workspace/skills";
import { hasHook, runHook } from "./hooks";
import type { Lane } from "./lane";
import { callModel, callModels } from "./model-call";
import { startProgram } from "./program";
import { runBatch } from "./tool-batch";
import { runWave } from "./wave";

/** A continued run starts idle, so that its message can come from either queue. */
export function contextOf(lane: Lane, { isContinued = false } = {}): Context {
  let isIdle = isContinued;

  return {
    lane: lane.name,
    turn(options) {
      const turn = takeTurn(lane, () => (options?.leavesInput ? [] : due(lane, isIdle)));
      isIdle = false;
      return turn;
    },
    setup: () => setupOf(lane),
    takeWaitingInput: () => (isIdle = checkInbox(lane)),
    model: (request) => callModel(lane, request),
    pastAsksFor: (purpose) => lane.pastAsksFor(purpose),
    models: (requests) => callModels(lane, requests),
    tools: (calls, options) => runBatch(lane, calls, options ?? {}, contextOf),
    hook: (name, input) => callHook(lane, name, input),
    workspace: () => workspaceOf(lane),
    note: (note, line) => takeNote(lane, note, line),
    program: (code) => startProgram(lane, code),
    lanes: (jobs) => runWave(lane, jobs, contextOf),
  };
}

function takeTurn(lane: Lane, inputsDue: () => number[]): Turn {
  const { events } = lane.runtime.journal;
  const { inputs, largestBudget } = startTurn(lane, inputsDue);
  const { settings, tools, answerSchema } = setupOf(lane);

  return {
    settings: largestBudget === undefined ? settings : withBudgetUpTo(largestBudget, settings),
    tools,
    answerSchema,
    inputs: inputs.map((seq) => (events[seq] as EventOf<"input.queued">).message),
  };
}

function setupOf(lane: Lane): Setup {
  const { journal, ports } = lane.runtime;
  const { settings } = lane;
  lane.tools = ports.tools(settings.tools, lane.tree);

  const answerSchema = lane.scope ? undefined : journal.scenarioAt(0).output?.schema;
  return { settings, tools: specsOf(lane.tools), answerSchema };
}

function withBudgetUpTo(largest: number, settings: Settings): Settings {
  const { limits } = settings;
  return { ...settings, limits: { ...limits, contextTokens: Math.min(limits.contextTokens, largest) } };
}

function startTurn(lane: Lane, inputsDue: () => number[]): Pick<EventOf<"turn.started">, "inputs" | "largestBudget"> {
  // A fork of an import can begin in the middle of a turn, whose inputs are already in its history.
  if (lane.insteadOf("turn.started")?.type === "model.requested") return { inputs: [] };

  const recalled = lane.recall("turn.started");
  if (recalled) return recalled;

  lane.runtime.beforeTurn(lane.name);
  lane.catchUp();

  const { largestBudget } = lane.runtime.ports.model;
  return lane.record({ type: "turn.started", inputs: inputsDue(), ...(largestBudget && { largestBudget }) });
}

/** A turn that cannot reach the model takes nothing, so what the user typed is shown as undelivered. */
function due({ name, runtime, budget, settings }: Lane, isIdle: boolean): number[] {
  const listening = name === MAIN_LANE && !runtime.signal.aborted && budget.left.steps > 0;
  return listening ? runtime.inbox.due(settings.queues, isIdle) : [];
}

function checkInbox(lane: Lane): boolean {
  const next = lane.insteadOf("inbox.checked");
  if (next) return next.type !== "run.stopped";

  const more = (): boolean => due(lane, true).length > 0;
  return (lane.recall("inbox.checked") ?? lane.record({ type: "inbox.checked", more: more() })).more;
}

function takeNote(lane: Lane, note: Note, line?: number): void {
  if (!lane.insteadOf("note") && !lane.recall("note")) lane.record({ type: "note", note, ...(line && { line }) });
}

async function callHook(lane: Lane, name: HookName, input: () => JsonObject): Promise<HookOutcome | undefined> {
  if (!hasHook(lane, name)) return undefined;

  const event =
    lane.recall("hook.ran") ?? lane.record({ type: "hook.ran", outcome: await runHook(lane, name, input()) });
  return event.outcome;
}

function workspaceOf({ tree, lastTest, runtime, scope }: Lane): WorkspaceState {
  const firstTree = scope?.place.firstTree ?? runtime.journal.trees.at(0);
  const skills = skillsIn(tree, runtime.journal.defaults.skillFolders);

  return { tree, changed: tree !== firstTree && tree.id !== firstTree.id, lastTest, skills };
}

const specs = new WeakMap<readonly Tool[], ToolSpec[]>();

function specsOf(tools: readonly Tool[]): ToolSpec[] {
  const known = specs.get(tools) ?? tools.map(specOf);
  specs.set(tools, known);

  return known;
}
