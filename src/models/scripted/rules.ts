// Finds the rule that answers a request, by what the request holds.

import type { RuleUse } from "../../core/model";
import { pointerTo, USER_ANSWERED, type ModelRequest, type Source } from "../../core/request";
import type { ScriptEntry, ScriptRule } from "../../core/script";
import { turnsOf } from "./entry";

interface Found {
  use: RuleUse;
  entry: ScriptEntry;
}

/** What a rule's `when` is held against. */
interface Held {
  system: string;
  user?: string;
  result?: string;
  tools: readonly string[];
}

/** A rule that has begun to make its calls, one a turn, finishes before any is tried. */
export function findRule(
  rules: ScriptRule[],
  request: ModelRequest,
  { latest, tools }: { latest?: RuleUse; tools: readonly string[] },
): Found | undefined {
  const at = (use: RuleUse): Found | undefined => {
    const rule = rules[use.index];
    const entry = rule && turnsOf(repeatable(rule), request.expects)[use.turn];
    return entry && { use, entry };
  };

  const unfinished = latest && at({ ...latest, turn: latest.turn + 1 });
  if (unfinished) return unfinished;

  const held = heldBy(request, tools);
  const index = rules.findIndex((rule) => fits(rule.when, held) && canAnswer(rule, request));
  return index < 0 ? undefined : at({ index, turn: 0 });
}

/** A rule may answer many times, so its calls cannot keep an id. */
function repeatable({ when, calls, ...entry }: ScriptRule): ScriptEntry {
  return { ...entry, calls: calls?.map(({ id, ...call }) => call) };
}

/** Nothing would run a call that was sent in reply to a request for text. */
function canAnswer({ calls = [] }: ScriptRule, { expects }: ModelRequest): boolean {
  return expects !== "text" || calls.length === 0;
}

function fits(when: ScriptRule["when"], held: Held): boolean {
  const contains = (part: "system" | "user" | "result"): boolean =>
    when[part] === undefined || (held[part]?.includes(when[part]) ?? false);

  const isOffered = when.offers === undefined || held.tools.includes(when.offers);
  return isOffered && contains("system") && contains("user") && contains("result");
}

function heldBy({ sources, expects, tools }: ModelRequest, toolsInProse: readonly string[]): Held {
  const spoke = sources.findLastIndex(isUsersWords);
  const system = sources.filter(({ message }) => message.role === "system");

  return {
    system: system.map(({ message }) => message.content).join("\n"),
    user: sources[spoke]?.message.content,
    result: latestResult(sources.slice(spoke + 1)),
    tools: expects === "react" ? toolsInProse : tools.map(({ name }) => name),
  };
}

/** A loop sends its own notices in the user's role too. A hook's message may be the user's, reworded. */
function isUsersWords({ kind, message }: Source): boolean {
  return message.role === "user" && ["task", "input", "hook"].includes(kind);
}

/** The harness sends a skill or the user's answer in a source of its own, and leaves a pointer as the result. */
function latestResult(sources: Source[]): string | undefined {
  const result = sources.findLast(({ kind, message }) => kind === "result" || message.role === "tool")?.message.content;
  const moved = sources.findLast(({ kind }) => result === pointerTo(kind));

  return moved ? moved.message.content.split(USER_ANSWERED).at(-1) : result;
}
