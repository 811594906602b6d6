// Turns any run into a scenario whose script gives the same replies, with expectations that the run meets.

import type { Expectations } from "../core/expectations";
import type { FileChange, Tree } from "../core/files";
import { isObject, parseJson } from "../core/json";
import { laneWithin, MAIN_LANE } from "../core/lanes";
import type { Scenario, UserEntry } from "../core/scenario";
import type { ScriptEntry } from "../core/script";
import { scriptPartOf, type ScriptPart } from "../core/script-parts";
import type { StopReason } from "../core/stop";
import { exactArguments } from "../core/tool";
import type { EventOf, JournalEvent } from "../journal/events";
import { applyChanges, changesBetween } from "../workspace/tree";
import type { RunView } from "./run-view";
import type { TurnView } from "./turns";

const QUOTED_OF_ANSWER = 60;

export function scenarioFrom(view: RunView): Scenario {
  const settings = withoutScript(view.scenarioAt(firstRequest(view)));
  const answered = view.turns.turns.filter(({ ending }) => ending && !isUnanswered(ending));
  const of = (part: ScriptPart): TurnView[] => answered.filter(({ purpose }) => scriptPartOf(purpose) === part);

  const { [MAIN_LANE]: script = [], ...lanes } = entriesBy(of("script"), ({ lane }) => lane);

  const parts = {
    script,
    reflections: of("reflections").map((turn) => entryOf(turn).say ?? ""),
    planner: of("planner").flatMap(plannerEntryOf),
    lanes: lanes,
    replies: entriesBy(of("replies"), ({ lane, purpose }) => laneWithin(lane, purpose)),
    user: userEntries(view),
  };

  const filled = Object.entries(parts).filter(([, part]) => Object.keys(part).length > 0);
  const { early, late } = userEdits(view);
  const start = applyChanges(view.trees.at(0), early);

  return {
    ...settings,
    ...(early.length > 0 && { files: Object.fromEntries(start.files) }),
    ...Object.fromEntries(filled),
    expect: suggestExpectations(view, start, late),
  };
}

/** Settings that changed before this are the scenario's own. The user's script makes the later changes. */
function firstRequest({ turns, last }: RunView): number {
  return turns.turns[0]?.seq ?? last;
}

function withoutScript({
  script,
  reflections,
  planner,
  lanes,
  replies,
  user,
  expect,
  ...settings
}: Scenario): Scenario {
  return settings;
}

function entriesBy(turns: TurnView[], nameOf: (turn: TurnView) => string): Record<string, ScriptEntry[]> {
  const entries = new Map<string, ScriptEntry[]>(turns.map((turn) => [nameOf(turn), []]));
  for (const turn of turns) entries.get(nameOf(turn))?.push(entryOf(turn));

  return Object.fromEntries(entries);
}

function isUnanswered(ending: EventOf<"model.replied" | "model.failed">): boolean {
  return (
    ending.type === "model.failed" && ["cancelled", "script_exhausted", "transcript_ended"].includes(ending.stop.reason)
  );
}

/** A script cannot edit files as the user did. Where the agent had not yet touched one, the edit is made from the start. */
export function userEdits(view: RunView): { early: FileChange[]; late: Set<string> } {
  const touched = new Set<string>();
  const early: FileChange[] = [];
  const late = new Set<string>();

  for (const event of view.events) {
    if (event.type === "tool.finished") for (const { path } of event.changes ?? []) touched.add(path);

    for (const change of event.type === "files.changed" ? event.changes : []) {
      if (touched.has(change.path)) late.add(change.path);
      else early.push(change);
    }
  }

  return { early, late };
}

function entryOf({ ending, parse }: TurnView): ScriptEntry {
  if (ending?.type !== "model.replied") return { error: ending?.stop.problem?.message ?? "The call failed." };

  const { content, calls, reasoning } = ending.message;
  const scripted = calls.map((call) => ({ tool: call.name, args: exactArguments(call), id: call.id }));

  return {
    ...(reasoning && { reasoning }),
    ...(content && (parse ? { raw: content } : { say: content })),
    ...(calls.length > 0 && { calls: scripted }),
    ...(ending.truncated && { truncated: true }),
  };
}

function plannerEntryOf(turn: TurnView): NonNullable<Scenario["planner"]> {
  const { say, truncated } = entryOf(turn);
  if (turn.ending?.type !== "model.replied") return [];

  const parsed = parseJson(say ?? "");
  return [{ [turn.purpose]: parsed.ok && isObject(parsed.value) && !truncated ? parsed.value : (say ?? "") }];
}

function userEntries(view: RunView): UserEntry[] {
  const withdrawn = new Set(view.events.map((event) => event.type === "input.withdrawn" && event.input));
  let isStopped = false;

  return view.events.flatMap((event: JournalEvent): UserEntry[] => {
    const lane = "lane" in event && event.lane ? { lane: event.lane } : {};
    isStopped ||= event.type === "run.stopped" && event.stop.reason !== "cancelled";

    if (event.type === "settings.changed" && event.seq > firstRequest(view))
      return [{ change: event.patch, turn: view.totalsAt(event.seq).steps }];
    if (event.type === "question.answered") return [{ answer: event.answer, ...lane }];
    if (event.type === "approval.answered")
      return [{ ...(event.approved ? { approve: true } : { deny: event.reason ?? "" }), ...lane }];
    if (event.type !== "input.queued" || withdrawn.has(event.seq) || !event.message.content) return [];

    const { content } = event.message;
    const entry = isStopped ? { continue: content } : { [event.queue]: content, turn: view.totalsAt(event.seq).steps };
    isStopped = false;
    return [entry];
  });
}

/** `unsure` are the files whose final text the script would not make. */
function suggestExpectations(view: RunView, start: Tree, unsure: Set<string>): Expectations {
  const { stop } = view;
  const names = [...view.turns.calls.values()]
    .filter(({ finished }) => finished?.message.isError === false && !finished.edited)
    .map(({ call }) => call.name);
  const final = view.trees.at(view.last);
  const changed = changesBetween(start, final).filter(
    ({ path, content }) => !unsure.has(path) && (typeof content !== "object" || content === null),
  );
  const test = view.tests.at(-1);
  const opening = [...(stop?.answer?.trim().split("\n")[0] ?? "")].slice(0, QUOTED_OF_ANSWER).join("");

  return {
    stopReason:
      stop && stop.reason !== "cancelled" && stop.reason !== "transcript_ended" ? stop.reason : stopOfUnfinished(view),
    ...(opening && { answerContains: opening }),
    ...(names.length > 0 && { called: [...new Set(names)] }),
    ...(changed.length > 0 && {
      files: Object.fromEntries(changed.map(({ path, content }) => [path, content as string | null])),
    }),
    ...(test?.report.ok && test.tree === final.id && unsure.size === 0 && { testsPass: true }),
  };
}

function stopOfUnfinished({ turns }: RunView): StopReason {
  const asked = [...turns.calls.values()].find((call) => call.asked && call.answers.length === 0)?.asked;
  return !asked ? "script_exhausted" : asked.type === "approval.asked" ? "approval_required" : "user_input_required";
}
