// Makes an imported run's scenario runnable here: its tools answer from what the transcript recorded.

import type { ExpectedCall } from "../core/expectations";
import type { JsonObject } from "../core/json";
import { MAIN_LANE } from "../core/lanes";
import { DEFAULT_LIMITS, NO_BUDGET } from "../core/limits";
import { NO_RESULT, recordedArguments, recordedName } from "../core/recorded";
import type { Scenario, ToolDefinition, UserEntry } from "../core/scenario";
import type { ScriptEntry } from "../core/script";
import type { StopReason } from "../core/stop";
import { OUTSIDE_AGENT } from "../core/watching";
import { newToolsOf } from "./offered-tools";
import type { RunView } from "./run-view";
import { sideRulesOf } from "./side-rules";
import { scenarioFrom } from "./to-scenario";
import { replyOf, type CallView, type TurnView } from "./turns";

const NO_TEXT = "(empty)";
/** It never ends inside a word, which might be a key that could then not be recognised and hidden. */
const OPENING = /^.{1,60}(?=$|,|[^!-~])/u;
const ROOMY = { contextTokens: NO_BUDGET, maxOutputChars: 1_000_000 };

export function runnableScenario(view: RunView): Scenario {
  const scenario = scenarioFrom(view);
  if (!view.start.imported) return scenario;

  const { user: played = [], ...rest } =
    view.start.imported.format === OUTSIDE_AGENT ? inOneLane(view, scenario) : scenario;
  const script = (rest.script ?? []).map(runnable);
  const user = [
    ...userPart(view).map(({ entry }) => entry),
    ...played.filter((entry) => (entry.steer ?? entry.followUp ?? entry.continue) === undefined),
  ];

  const called = rest.expect?.called?.map((name) => (typeof name === "string" ? recordedName(name) : name));
  const expect = { ...rest.expect, ...(called && { called }) };
  const scripted = { script, ...(user.length > 0 && { user }) };

  // A fork has been given its tools and limits, and has stopped as a run of ours does.
  if (view.adoption) return { ...rest, ...scripted, expect };
  return {
    ...rest,
    tools: toolsOf(view),
    limits: limitsFor(view),
    ...scripted,
    expect: { ...expect, stopReason: endingOf(view) },
  };
}

/** The loop plays the agent's own lane. An agent may also go on after an error, which would end a run of ours. */
function inOneLane(view: RunView, { lanes, replies, script = [], expect = {}, ...settings }: Scenario): Scenario {
  const rules = sideRulesOf(view);
  const own = ownTurns(view).flatMap(({ calls }) => calls);
  const { called: all = [], ...expected } = expect;
  const called = all.flatMap((name) => withResult(own.filter(({ call }) => call.name === name)));

  return {
    ...settings,
    ...(rules.length > 0 && { rules }),
    script: script.filter(({ error }, at) => error === undefined || at === script.length - 1),
    expect: { ...expected, ...(called.length > 0 && { called }) },
  };
}

/** A mock scripts the agent's calls and its answer, so only what its tools return tests anything of its own. */
function withResult(calls: CallView[]): ExpectedCall[] {
  const made = calls.find(({ finished }) => finished?.message.isError === false && !finished.edited) ?? calls[0];
  if (!made) return [];

  const tool = recordedName(made.call.name);
  const opening = openingOf(made.finished?.message.content ?? "");

  return [opening ? { tool, outputContains: opening } : tool];
}

/** The start of the first line that says something. A line of "{" would be found in almost any result. */
function openingOf(result: string): string | undefined {
  const line = result.split("\n").find((each) => /[\p{L}\p{N}]/u.test(each)) ?? result;
  return OPENING.exec(line.trim())?.[0].trimEnd();
}

/** Those of the agent itself, and not of its side calls and sub-agents. */
function ownTurns(view: RunView): TurnView[] {
  return view.turns.turns.filter((turn) => isOwn(view, turn));
}

function isOwn(view: RunView, { lane, seq }: TurnView): boolean {
  return lane === MAIN_LANE || !view.importedAt(seq);
}

/** What the user said, with the event at which each entry began. */
export function userPart(view: RunView): { seq: number; entry: UserEntry }[] {
  const entries: { seq: number; entry: UserEntry }[] = [];
  let turn = 0;
  let isAnswered = false;
  let said: { seq: number; text: string }[] = [];

  function flush(): void {
    const text = said.map((each) => each.text).join("\n\n");
    if (text) entries.push({ seq: said[0]?.seq ?? 0, entry: isAnswered ? { continue: text } : { steer: text, turn } });
    said = [];
  }

  for (const item of view.turns.items) {
    if (item.kind === "input") said.push({ seq: item.input.seq, text: item.input.message.content });
    if (item.kind !== "turn" || !isOwn(view, item)) continue;

    // The loop goes on after an answer only if the user speaks, so two answers in a row need a word between them.
    if (isAnswered && !said.some(({ text }) => text)) said = [{ seq: item.seq - 1, text: "(continue)" }];
    flush();
    turn += Number(item.role === "turn");
    isAnswered = item.parse ? item.parse.move.kind === "final" : replyOf(item)?.message.calls.length === 0;
  }
  flush();

  return entries;
}

function runnable({ calls, ...entry }: ScriptEntry): ScriptEntry {
  if (calls) return { ...entry, calls: calls.map((call) => ({ ...call, tool: recordedName(call.tool) })) };
  return (entry.raw ?? entry.say)?.trim() ? entry : { ...entry, say: NO_TEXT };
}

function limitsFor(view: RunView): Scenario["limits"] {
  const { steps, toolCalls } = view.totalsAt(view.last);
  return { ...ROOMY, maxSteps: steps + DEFAULT_LIMITS.maxSteps, maxToolCalls: toolCalls + DEFAULT_LIMITS.maxToolCalls };
}

/** A script that ends on a call waits to be told its result. One that ends on a result, or on the user's words, runs out. */
function endingOf(view: RunView): StopReason {
  if (view.stop?.reason === "final_answer") return "final_answer";
  if (view.stop?.reason === "model_error") return "model_error";

  return ownTurns(view)
    .at(-1)
    ?.calls.some(({ finished }) => !finished)
    ? "user_input_required"
    : "script_exhausted";
}

function toolsOf(view: RunView): ToolDefinition[] {
  const turns = ownTurns(view);
  const tools = new Map<string, ToolDefinition>();

  for (const { name, description, parameters } of turns.flatMap((turn) => newToolsOf(view, turn) ?? [])) {
    tools.set(recordedName(name), {
      name: recordedName(name),
      description,
      ...(parameters.type === "object" && { parameters }),
      recorded: [],
    });
  }

  for (const call of turns.flatMap(({ calls }) => calls)) {
    const name = recordedName(call.call.name);
    const tool = tools.get(name) ?? { name, recorded: [] };

    tools.set(name, tool);
    tool.recorded?.push(recordOf(call, call.turn === turns.at(-1)));
  }

  return [...tools.values()].map((tool) => ({ ...tool, parameters: tool.parameters ?? schemaSeenIn(tool) }));
}

function recordOf({ call, finished }: CallView, isLast: boolean): NonNullable<ToolDefinition["recorded"]>[number] {
  const known = { id: call.id, args: recordedArguments(call) };
  // The other agent went on without an earlier result, but it was still waiting for one of its last turn.
  if (!finished && isLast) return known;

  const { content = NO_RESULT, isError } = finished?.message ?? {};
  return { ...known, result: content, ...(isError && { isError }) };
}

/** Where the transcript has no schema, a live model is told the names of the arguments that were used. */
function schemaSeenIn({ recorded = [] }: ToolDefinition): JsonObject {
  const names = new Set(recorded.flatMap(({ args }) => Object.keys(args)));
  return { type: "object", properties: Object.fromEntries([...names].map((name) => [name, {}])) };
}
