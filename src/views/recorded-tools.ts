// Makes an imported run's scenario runnable here: its tools answer from what the transcript recorded.

import type { JsonObject } from "../core/json";
import type { Scenario, ToolDefinition } from "../core/scenario";
import type { ScriptEntry, UserEntry } from "../core/script";
import { DEFAULT_LIMITS } from "../core/limits";
import { argumentsOf } from "../core/tool";
import type { RunView } from "./run-view";
import { scenarioFrom } from "./to-scenario";
import { replyOf } from "./turns";

const NO_RESULT = "The transcript has no result for this call.";
const NO_TEXT = "(empty)";
const ROOMY = { contextTokens: 10_000_000, maxOutputChars: 1_000_000 };

/** Tool names here are stricter than in some other systems. */
const safeName = (name: string): string => name.replace(/[^\w-]/g, "_").slice(0, 64) || "_";

export function runnableScenario(view: RunView): Scenario {
  const scenario = scenarioFrom(view);
  if (!view.start.imported) return scenario;

  const { steps, toolCalls } = view.totalsAt(view.last);
  const script = (scenario.script ?? []).map(runnable);
  const user = userEntries(view);
  const limits = {
    ...ROOMY,
    maxSteps: steps + DEFAULT_LIMITS.maxSteps,
    maxToolCalls: toolCalls + DEFAULT_LIMITS.maxToolCalls,
  };

  // A script that ends on a call, or with the user still to be answered, runs out.
  const isWhole = view.stop?.reason === "final_answer";
  const called = scenario.expect?.called?.map((name) => (typeof name === "string" ? safeName(name) : name));
  const expect = {
    ...scenario.expect,
    ...(called && { called }),
    stopReason: isWhole ? "final_answer" : "script_exhausted",
  } as const;

  const { user: unused, ...rest } = scenario;
  return { ...rest, tools: toolsOf(view), limits, script, ...(user.length > 0 && { user }), expect };
}

function runnable({ calls, ...entry }: ScriptEntry): ScriptEntry {
  if (calls) return { ...entry, calls: calls.map((call) => ({ ...call, tool: safeName(call.tool) })) };
  return entry.say?.trim() ? entry : { ...entry, say: NO_TEXT };
}

/** The loop goes on after an answer only if the user speaks, so two answers in a row need a word between them. */
function userEntries(view: RunView): UserEntry[] {
  const entries: UserEntry[] = [];
  let turn = 0;
  let isAnswered = false;
  let said: string[] = [];

  const flush = (isNeeded: boolean): void => {
    const text = said.join("\n\n") || (isNeeded ? "(continue)" : "");
    if (text) entries.push(isAnswered ? { continue: text } : { steer: text, turn });
    said = [];
  };

  for (const item of view.turns.items) {
    if (item.kind === "input") said.push(item.input.message.content);
    if (item.kind !== "turn") continue;

    flush(isAnswered);
    [turn, isAnswered] = [item.number, replyOf(item)?.message.calls.length === 0];
  }
  flush(false);

  return entries;
}

function toolsOf(view: RunView): ToolDefinition[] {
  const [first] = view.turns.turns;
  const tools = new Map<string, ToolDefinition>();

  for (const { name, description, parameters } of first ? view.requests.at(first.seq).tools : []) {
    tools.set(safeName(name), {
      name: safeName(name),
      description,
      ...(parameters.type === "object" && { parameters }),
      recorded: [],
    });
  }

  for (const { call, finished } of view.turns.calls.values()) {
    const name = safeName(call.name);
    const tool = tools.get(name) ?? { name, recorded: [] };
    tools.set(name, tool);

    const args = argumentsOf(call);
    const { content, isError } = finished?.message ?? { content: NO_RESULT, isError: true };
    if (args.ok) tool.recorded?.push({ id: call.id, args: args.value, result: content, ...(isError && { isError }) });
  }

  return [...tools.values()].map((tool) => ({ ...tool, parameters: tool.parameters ?? schemaSeenIn(tool) }));
}

/** Where the transcript has no schema, a live model is told the names of the arguments that were used. */
function schemaSeenIn({ recorded = [] }: ToolDefinition): JsonObject {
  const names = new Set(recorded.flatMap(({ args }) => Object.keys(args)));
  return { type: "object", properties: Object.fromEntries([...names].map((name) => [name, {}])) };
}
