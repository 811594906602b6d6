// Finds a script's reply to a request. It holds no queue, so a run can resume or fork anywhere.

import { pretty, type Json } from "../../core/json";
import { laneWithin } from "../../core/lanes";
import type { AssistantMessage } from "../../core/messages";
import { ProblemError } from "../../core/problem";
import type { ModelRequest } from "../../core/request";
import type { Scenario } from "../../core/scenario";
import type { ScriptedCall, ScriptEntry } from "../../core/script";
import { scriptPartOf } from "../../core/script-parts";
import { writeReactAction, writeReactAnswer } from "../../react-text/write";
import { problem } from "../problems";

export interface Place extends Pick<ModelRequest, "purpose" | "expects"> {
  lane: string;
  index: number;
}

export function scriptedReply(scenario: Scenario, place: Place): { message: AssistantMessage; truncated: boolean } {
  const { part, entries } = partFor(scenario, place);
  const entry = entries[place.index];
  if (!entry) throw new ProblemError(problem("script_exhausted", { part, number: place.index + 1 }));
  if (entry.error !== undefined) throw new ProblemError(problem("scripted_error", { reason: entry.error }));

  const prefix = `call_${place.lane && `${place.lane}_`}${place.index + 1}`;
  const calls = (entry.calls ?? []).map((call, index) => ({
    id: call.id ?? `${prefix}_${index + 1}`,
    name: call.tool,
    arguments: argumentText(call),
  }));

  const message: AssistantMessage = { role: "assistant", content: entry.raw ?? entry.say ?? "", calls };
  if (entry.reasoning) message.reasoning = entry.reasoning;

  return { message, truncated: entry.truncated ?? false };
}

interface Part {
  part: string;
  entries: ScriptEntry[];
}

/** Made once each, or a long script would be gone through again for every reply. */
const parts = new WeakMap<Scenario, Map<string, Part>>();

function partFor(scenario: Scenario, place: Place): Part {
  const known = parts.get(scenario) ?? new Map<string, Part>();
  const key = `${place.purpose} ${place.expects} ${place.lane}`;
  const part = known.get(key) ?? findPart(scenario, place);

  parts.set(scenario, known.set(key, part));
  return part;
}

function findPart(scenario: Scenario, { purpose, expects, lane }: Place): Part {
  const { script = [], reflections = [], planner = [], lanes = {}, replies = {} } = scenario;

  switch (scriptPartOf(purpose)) {
    case "script":
      if (lane) return namedPart("lanes", lanes, lane);
      return { part: "script", entries: expects === "react" ? script.flatMap(reactTurns) : script };
    case "reflections":
      return { part: "reflections", entries: reflections.map((say) => ({ say })) };
    case "planner":
      return { part: `planner (${purpose})`, entries: planner.flatMap((entry) => plannerTurns(entry, purpose)) };
    case "replies":
      return namedPart("replies", replies, laneWithin(lane, purpose));
  }
}

function namedPart(field: string, scripts: Record<string, ScriptEntry[]>, name: string): Part {
  return { part: `${field}.${name}`, entries: Object.hasOwn(scripts, name) ? (scripts[name] ?? []) : [] };
}

function plannerTurns(entry: Record<string, Json | undefined>, purpose: string): ScriptEntry[] {
  const reply = entry[purpose];
  return reply === undefined ? [] : [{ say: typeof reply === "string" ? reply : pretty(reply) }];
}

/** ReAct makes one call a turn, so an entry with several calls becomes several turns. */
function reactTurns({ calls = [], say = "", ...rest }: ScriptEntry): ScriptEntry[] {
  if (rest.raw !== undefined || rest.error !== undefined) return [rest];
  if (calls.length === 0) return [{ ...rest, raw: say.trim() && writeReactAnswer(say) }];

  return calls.map((call, index) => ({
    ...rest,
    raw: writeReactAction({ thought: index === 0 ? say : "", tool: call.tool, input: argumentText(call) }),
  }));
}

function argumentText({ args = {} }: ScriptedCall): string {
  return typeof args === "string" ? args : JSON.stringify(args);
}
