// Turns any run into a scenario whose script gives the same replies, with expectations that the run meets.

import type { AgentScript } from "../core/agent-tools";
import { SUMMARISE } from "../core/compaction";
import type { Expectations } from "../core/expectations";
import type { Tree } from "../core/files";
import { isObject, parseJson } from "../core/json";
import { laneWithin, MAIN_LANE } from "../core/lanes";
import type { Scenario } from "../core/scenario";
import type { ScriptedFailure, ScriptEntry } from "../core/script";
import { scriptPartOf, type ScriptPart } from "../core/script-parts";
import { scriptedFailureOf } from "../core/scripted-failure";
import type { StopReason } from "../core/stop";
import { exactArguments } from "../core/tool";
import type { EventOf } from "../journal/events";
import { applyChanges, changesBetween } from "../workspace/tree";
import { withAgentScripts } from "./agent-scripts";
import type { RunView } from "./run-view";
import { replyOf, type TurnView } from "./turns";
import { firstRequest, isCancel, userEdits, userEntries, withoutImportedKeys } from "./user-script";
import { withVerbatim } from "./verbatim";

const QUOTED_OF_ANSWER = 60;

export function scenarioFrom(view: RunView): Scenario {
  const settings = settingsAtStart(view);
  const parts = { ...scriptOf(view.turns.turns.filter(({ within }) => !within)), user: userEntries(view) };

  const filled = Object.entries(parts).filter(([, part]) => Object.keys(part).length > 0);
  const { early, late } = userEdits(view);
  const start = applyChanges(view.trees.at(0), early);

  const saved = withVerbatim(
    { ...settings, ...(early.length > 0 && { files: Object.fromEntries(start.files) }) },
    { ...Object.fromEntries(filled), expect: suggestExpectations(view, start, late) },
  );
  return withAgentScripts(view, saved, scriptOf);
}

function scriptOf(turns: TurnView[]): AgentScript {
  const answered = turns.filter((turn) => isScripted(turn, turns));
  const of = (part: ScriptPart): TurnView[] => answered.filter(({ purpose }) => scriptPartOf(purpose) === part);
  const { [MAIN_LANE]: script = [], ...lanes } = entriesBy(of("script"), ({ lane }) => lane);

  return {
    script,
    reflections: of("reflections").flatMap((turn) => replyOf(turn)?.message.content ?? []),
    planner: of("planner").flatMap(plannerEntryOf),
    lanes,
    ...withSummariesApart(entriesBy(of("replies"), ({ lane, purpose }) => laneWithin(lane, purpose))),
  };
}

function settingsAtStart(view: RunView): Scenario {
  // The script holds what the rules replied, and they would answer before it.
  const { rules, script, reflections, summaries, planner, lanes, replies, user, expect, ...settings } = view.scenarioAt(
    firstRequest(view),
  );
  return withoutImportedKeys(view, settings);
}

/** The main lane's summaries are written as plain texts, unless one of them needs more than that. */
function withSummariesApart(replies: Record<string, ScriptEntry[]>): Pick<Scenario, "summaries" | "replies"> {
  const { [SUMMARISE.purpose]: entries = [], ...others } = replies;
  const arePlain = entries.every(({ say, ...more }) => Object.keys(more).length === 0);

  return arePlain ? { summaries: entries.map(({ say = "" }) => say), replies: others } : { replies };
}

function entriesBy(turns: TurnView[], nameOf: (turn: TurnView) => string): Record<string, ScriptEntry[]> {
  const entries = new Map<string, ScriptEntry[]>(turns.map((turn) => [nameOf(turn), []]));
  for (const turn of turns) entries.get(nameOf(turn))?.push(entryOf(turn));

  return Object.fromEntries(entries);
}

/** A run goes on without a summary, so one that the script lacked must keep its place before any that came later. */
function isScripted({ ending, purpose, lane, seq }: TurnView, turns: TurnView[]): boolean {
  if (!ending || !isUnanswered(ending)) return ending !== undefined;
  if (purpose !== SUMMARISE.purpose || isCancel(ending)) return false;

  return turns.some((later) => later.seq > seq && later.purpose === purpose && later.lane === lane && replyOf(later));
}

function isUnanswered(ending: EventOf<"model.replied" | "model.failed">): boolean {
  return (
    ending.type === "model.failed" && ["cancelled", "script_exhausted", "transcript_ended"].includes(ending.stop.reason)
  );
}

export function entryOf(turn: TurnView): ScriptEntry {
  const { ending, parse } = turn;
  if (ending?.type !== "model.replied") return failedEntryOf(turn);

  const fails = scriptedRetriesOf(turn);
  const { content, calls, reasoning } = ending.message;
  const scripted = calls.map((call) => ({ tool: call.name, args: exactArguments(call), id: call.id }));

  return {
    ...(reasoning && { reasoning }),
    ...(content && (parse ? { raw: content } : { say: content })),
    ...(calls.length > 0 && { calls: scripted }),
    ...(ending.truncated && { truncated: true }),
    ...(fails.length > 0 && { fails }),
  };
}

function failedEntryOf(turn: TurnView): ScriptEntry {
  const cause = turn.ending?.type === "model.failed" ? turn.ending.stop.problem : undefined;
  const last = cause && scriptedFailureOf(cause);

  return last ? { fails: [...scriptedRetriesOf(turn), last] } : { error: cause?.message ?? "The call failed." };
}

/** A server's passing troubles are left out: they are no part of what the run was meant to show. */
function scriptedRetriesOf({ retries }: TurnView): ScriptedFailure[] {
  return retries.flatMap(({ problem }) => scriptedFailureOf(problem) ?? []);
}

function plannerEntryOf(turn: TurnView): NonNullable<Scenario["planner"]> {
  const { say, truncated } = entryOf(turn);
  if (turn.ending?.type !== "model.replied") return [];

  const parsed = parseJson(say ?? "");
  return [{ [turn.purpose]: parsed.ok && isObject(parsed.value) && !truncated ? parsed.value : (say ?? "") }];
}

/** `unsure` are the files whose final text the script would not make. */
function suggestExpectations(view: RunView, start: Tree, unsure: Set<string>): Expectations {
  const { stop } = view;
  // A batch in which one call still waits for the user runs none of the others.
  const names = view.turns.turns
    .flatMap(({ calls }) => (calls.every(({ finished }) => finished) ? calls : []))
    .filter(({ finished }) => finished?.message.isError === false && !finished.edited)
    .map(({ call }) => call.name);
  const final = view.trees.at(view.last);
  const changed = changesBetween(start, final).filter(
    ({ path, content }) => !unsure.has(path) && (typeof content !== "object" || content === null),
  );
  const test = view.tests.at(-1);
  const opening = [...(stop?.answer?.trim().split("\n")[0] ?? "")].slice(0, QUOTED_OF_ANSWER).join("");

  return {
    stopReason: expectedStop(view),
    ...(opening && { answerContains: opening }),
    ...(names.length > 0 && { called: [...new Set(names)] }),
    ...(changed.length > 0 && {
      files: Object.fromEntries(changed.map(({ path, content }) => [path, content as string | null])),
    }),
    ...(test?.report.ok && test.tree === final.id && unsure.size === 0 && { testsPass: true }),
  };
}

function expectedStop(view: RunView): StopReason {
  const reason = view.stop?.reason;
  const latest = view.turns.turns.at(-1);
  if (!reason || reason === "cancelled" || reason === "transcript_ended") return stopOfUnfinished(view);

  return latest && isUnscriptableFailure(latest) ? "script_exhausted" : reason;
}

/** The planner's script and the reflections hold only replies. */
export function isUnscriptableFailure({ purpose, ending }: TurnView): boolean {
  const hasFailed = ending?.type === "model.failed" && ending.stop.reason === "model_error";
  return hasFailed && ["planner", "reflections"].includes(scriptPartOf(purpose));
}

function stopOfUnfinished({ turns }: RunView): StopReason {
  const asked = [...turns.calls.values()].find((call) => call.asked && call.answers.length === 0)?.asked;
  return !asked ? "script_exhausted" : asked.type === "approval.asked" ? "approval_required" : "user_input_required";
}
