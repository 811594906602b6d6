// Finds text anywhere in a run: in what the Turns panel lists, and in what only the model was sent.

import type { Check } from "../core/checks";
import { escapePattern } from "../core/escape-pattern";
import type { HookOutcome } from "../core/hook";
import { pretty } from "../core/json";
import { plainNote, type Note } from "../core/notes";
import type { Problem } from "../core/problem";
import { textOf, type Source, type SourceKind } from "../core/request";
import { fillText } from "../core/variables";
import { inEnglish } from "../core/words";
import type { Dated } from "../journal/dated";
import { argumentText } from "./arguments";
import { changedSettings } from "./changed-settings";
import { ownAnswerAt } from "./own-answer";
import type { RunView } from "./run-view";
import { stateLine } from "./state-lines";
import { problemsAt } from "./stop-problems";
import { replyOf, type CallView, type Item, type TurnView } from "./turns";

/** What the page puts into words of its own. Those are searched, since they are what the user has read. */
export interface Wording {
  problem(problem: Problem): string;
  /** What a call to the planner decided. Empty for any other turn. */
  decision(turn: TurnView): string;
  /** The heading over the harness's reasons for refusing a reply. */
  refusal(turn: TurnView): string;
}

export interface Passage extends Dated {
  text: string;
  /** Present on part of a request. */
  sentAs?: SourceKind | "toolDefinitions";
}

/** Matches the query as plain text, in either case. */
export function patternFor(query: string): RegExp | undefined {
  const wanted = escapePattern(query.trim());
  return wanted ? new RegExp(wanted, "giu") : undefined;
}

export function holds(text: string, pattern: RegExp | undefined): boolean {
  return pattern !== undefined && text.search(pattern) >= 0;
}

/** The moments that have a match, in order. Requests repeat what came before, so in them only a new line counts. */
export function searchRun(view: RunView, pattern: RegExp, wording: Wording): Dated[] {
  const found = view.turns.items
    .flatMap((item) => passagesOf(view, item, wording))
    .filter(({ text }) => holds(text, pattern));
  const seen = new Set<string>();
  const moments = new Set<number>();

  for (const { seq, text, sentAs } of found.sort((a, b) => a.seq - b.seq)) {
    const lines = text.split("\n").filter((line) => holds(line, pattern));
    if (!sentAs || lines.some((line) => !seen.has(line.trim()))) moments.add(seq);
    for (const line of lines) seen.add(line.trim());
  }

  return [...moments].map((seq) => ({ seq }));
}

/** The texts of one item, each at the moment that shows it. */
export function passagesOf(view: RunView, item: Item, wording: Wording): Passage[] {
  switch (item.kind) {
    case "turn":
      return [...sentIn(view, item), ...saidIn(item, wording), ...item.calls.flatMap((call) => doneIn(call, wording))];
    case "call":
      return doneIn(item.call, wording);
    case "input":
      return at(item, item.input.message.content);
    case "setback":
      return at(
        item,
        ...item.steps.flatMap(({ title, status, outcome }) => [title, status === "failed" ? outcome : ""]),
      );
    case "event":
      return at(item, ...textsBetween(view, item.event, wording));
  }
}

function at(moment: Dated | undefined, ...texts: (string | undefined)[]): Passage[] {
  return texts.flatMap((text) => (moment && text ? { seq: moment.seq, text } : []));
}

/** What a request adds to the one before it, other than messages that have a place of their own. */
function sentIn({ events }: RunView, { seq }: TurnView): Passage[] {
  const event = events[seq];
  if (event?.type !== "model.requested") return [];

  const { parts, tools } = event.request;
  const sources = parts.filter((part): part is Source => !Array.isArray(part) && typeof part.message !== "number");

  return [
    ...sources.map((source) => ({ seq, text: textOf(source), sentAs: source.kind })),
    ...(tools ?? []).map((tool) => ({ seq, text: pretty(tool), sentAs: "toolDefinitions" as const })),
  ];
}

function saidIn(turn: TurnView, wording: Wording): Passage[] {
  const { ending, refusal, retries } = turn;
  const reply = replyOf(turn);
  const failure = ending?.type === "model.failed" ? ending : undefined;
  const message = reply?.message ?? failure?.partial;
  const problems = [
    ...(reply?.warnings ?? []),
    ...(failure?.stop.reason === "model_error" ? [failure.stop.problem ?? []].flat() : []),
  ];

  return [
    ...retries.flatMap((retry) => at(retry, wording.problem(retry.problem))),
    ...at(
      ending,
      message?.reasoning,
      message?.content,
      wording.decision(turn),
      ...problems.map((each) => wording.problem(each)),
    ),
    ...at(refusal, wording.refusal(turn), ...(refusal?.problems ?? []).map((each) => wording.problem(each))),
  ];
}

function doneIn(view: CallView, wording: Wording): Passage[] {
  const { call, screened, finished } = view;

  return [
    ...at(view, call.name, argumentText(call), ...hookTexts(screened, wording)),
    ...at(
      finished,
      finished?.message.content,
      finished?.state?.map(stateLine).join("\n"),
      finished?.problem && wording.problem(finished.problem),
      ...hookTexts(finished?.afterHook, wording),
    ),
  ];
}

function hookTexts(outcome: HookOutcome | undefined, wording: Wording): string[] {
  if (!outcome) return [];

  const { name, output, problem, notices = [] } = outcome;
  return [...(problem ? [wording.problem(problem)] : [name, JSON.stringify(output) ?? ""]), ...notices];
}

function textsBetween(view: RunView, event: Extract<Item, { kind: "event" }>["event"], wording: Wording): string[] {
  switch (event.type) {
    case "run.started":
      return [fillText(event.scenario.task, event.scenario.vars)];
    case "settings.changed":
      return [changedSettings(view.scenarioAt(event.seq - 1), event.patch)];
    case "files.changed":
      return event.changes.map(({ path }) => path);
    case "hook.ran":
      return hookTexts(event.outcome, wording);
    case "note":
      return noteTexts(event.note, wording);
    case "agent.started":
      return [event.name, event.task];
    case "agent.stopped":
      return event.stop.problem ? [wording.problem(event.stop.problem)] : [];
    case "run.stopped":
      return [ownAnswerAt(view, event) ?? "", ...problemsAt(view, event).map((each) => wording.problem(each))];
    case "user.left":
      return [event.problem ? wording.problem(event.problem) : ""];
    case "run.checked":
      return event.checks.flatMap((check) => checkTexts(check, wording));
  }
}

function checkTexts({ subject, reason, problem, warnings = [] }: Check, wording: Wording): string[] {
  const why = reason ?? (problem ? wording.problem(problem) : "");
  return [subject, why, ...warnings.map((each) => wording.problem(each))];
}

function noteTexts(note: Note, wording: Wording): string[] {
  switch (note.kind) {
    case "tools_changed":
      return [...note.added, ...note.removed];
    case "warning":
      return [wording.problem(note.problem)];
    default: {
      const { title, text } = plainNote(note);
      return [inEnglish(title), text];
    }
  }
}
