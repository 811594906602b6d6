// Finds a script's reply to a request. It holds no queue, so a run can resume or fork anywhere.

import { SUMMARISE } from "../../core/compaction";
import { pretty, type Json } from "../../core/json";
import { laneWithin } from "../../core/lanes";
import { ProblemError, type Problem } from "../../core/problem";
import type { ModelRequest } from "../../core/request";
import type { Scenario } from "../../core/scenario";
import type { ScriptEntry } from "../../core/script";
import { scriptPartOf } from "../../core/script-parts";
import { fillAll } from "../../core/variables";
import { problem } from "../problems";
import { replyFrom, turnsOf, type EntryTurn, type ScriptedReply } from "./entry";

export interface Place extends Pick<ModelRequest, "purpose" | "expects"> {
  lane: string;
  index: number;
}

export function scriptedReply(scenario: Scenario, place: Place): ScriptedReply {
  const entry = entriesAt(scenario, place)[place.index];
  if (entry) return replyFrom(entry, "call", place);

  throw new ProblemError(exhaustionAt(scenario, place));
}

function exhaustionAt(scenario: Scenario, place: Place): Problem {
  const { part } = partFor(scenario, place);
  const hasRules = Boolean(scenario.rules?.length) && scriptPartOf(place.purpose) === "script";

  return problem(hasRules ? "rules_unmet" : "script_exhausted", { part, number: place.index + 1 });
}

/** Its replies in order, as they are given to a request of this kind. */
export function entriesAt(scenario: Scenario, place: Omit<Place, "index">): readonly EntryTurn[] {
  return partFor(scenario, place).entries;
}

/** Whether ReAct has made some of an entry's calls, and has more of them to make. */
export function isMidEntry(scenario: Scenario, place: Place): boolean {
  return partFor(scenario, place).entries[place.index]?.isSequel ?? false;
}

interface Part {
  part: string;
  entries: EntryTurn[];
}

/** Made once each, or a long script would be gone through again for every reply. */
const parts = new WeakMap<Scenario, Map<string, Part>>();

function partFor(scenario: Scenario, place: Omit<Place, "index">): Part {
  const known = parts.get(scenario) ?? new Map<string, Part>();
  const key = `${place.purpose} ${place.expects} ${place.lane}`;
  const part = known.get(key) ?? findPart(scenario, place);

  parts.set(scenario, known.set(key, part));
  return part;
}

function findPart(scenario: Scenario, { purpose, expects, lane }: Omit<Place, "index">): Part {
  const { script = [], reflections = [], planner = [], lanes = {}, replies = {}, vars } = scenario;

  switch (scriptPartOf(purpose)) {
    case "script":
      if (lane) return namedPart("lanes", fillAll(lanes, vars), lane);
      return { part: "script", entries: fillAll(script, vars).flatMap((entry) => turnsOf(entry, expects)) };
    case "reflections":
      return { part: "reflections", entries: fillAll(reflections, vars).map((say) => ({ say })) };
    case "planner":
      return {
        part: `planner (${purpose})`,
        entries: fillAll(planner, vars).flatMap((entry) => plannerTurns(entry, purpose)),
      };
    case "replies": {
      const named = namedPart("replies", fillAll(replies, vars), laneWithin(lane, purpose));
      return purpose === SUMMARISE.purpose && !lane ? afterSummaries(scenario, named) : named;
    }
  }
}

/** `summaries` is the short way to script the main lane's. One that fails needs a whole entry, under `replies`. */
function afterSummaries({ summaries = [], vars }: Scenario, { entries }: Part): Part {
  return { part: "summaries", entries: [...fillAll(summaries, vars).map((say) => ({ say })), ...entries] };
}

function namedPart(field: string, scripts: Record<string, ScriptEntry[]>, name: string): Part {
  return { part: `${field}.${name}`, entries: Object.hasOwn(scripts, name) ? (scripts[name] ?? []) : [] };
}

function plannerTurns(entry: Record<string, Json | undefined>, purpose: string): ScriptEntry[] {
  const reply = entry[purpose];
  return reply === undefined ? [] : [{ say: typeof reply === "string" ? reply : pretty(reply) }];
}
