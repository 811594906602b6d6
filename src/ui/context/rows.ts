// The rows that the Context panel lists for one request.

import { pretty } from "../../core/json";
import { messageOf, type DroppedSource, type ModelRequest, type Source, type SourceInfo } from "../../core/request";
import { estimateTools } from "../../core/tokens";
import type { Finding } from "../../views/problems";
import type { RunView } from "../../views/run-view";
import { leftOut, sourceRows } from "../../views/sources";
import { sparedBy, type Spared } from "../../views/spared";
import { failedSummaryBefore, summaryIn, type SummaryView } from "../../views/summaries";
import type { TurnView } from "../../views/turns";
import type { Tone } from "../controls/tone";
import { bodyOf } from "../request/MessageCard";

export interface Row extends SourceInfo {
  isSent: boolean;
  /** Of those that are not sent, only what a summary replaced can be read. */
  text?: () => string;
  mark?: "new" | "changed" | "summarised" | "over_budget" | "switched_off" | "droppedByHook";
  summary?: SummaryView;
  /** For a sub-agent's result. It is worked out only for the rows that are drawn. */
  spared?: () => Spared | undefined;
}

export interface Rows {
  request: ModelRequest;
  /** A user's own loop chose the sources, so none has a priority or is trimmed. */
  isAsWritten: boolean;
  sent: Row[];
  /** What the request's summary stands for. */
  replaced: Row[];
  /** There may be thousands, so `unsentRow` makes rows only of those that are listed. */
  missing: DroppedSource[];
  /** Why turns were trimmed in spite of `compact`. */
  failure?: Finding;
}

const tones: Partial<Record<Row["kind"], Tone>> = {
  instructions: "user",
  task: "user",
  input: "user",
  answer: "user",
  toolDefinitions: "neutral",
  reply: "model",
  reflection: "model",
  summary: "model",
  result: "tool",
};

export function colourOf({ kind, isSent }: Row): string {
  return `var(--${isSent ? (tones[kind] ?? "harness") : "edge"})`;
}

export function rowsOf(view: RunView, turn: TurnView): Rows {
  const { request, rows } = sourceRows(view, turn);
  const dropped = leftOut(view, turn);
  const summary = turn.role === "turn" ? summaryIn(view, turn, dropped) : undefined;

  const sent = rows.map(({ source, change }): Row => ({
    ...source,
    isSent: true,
    mark: change,
    text: () => bodyOf(messageOf(source)),
    spared: () => sparedBy(view, source),
    summary: source.key === summary?.key ? summary : undefined,
  }));
  // An earlier summary lives on in the one that folded it in. One that is switched off comes first, to be found again.
  const unsent = dropped
    .filter(({ kind, reason }) => kind === "summary" && reason !== "summarised")
    .concat(dropped.filter(({ kind }) => kind !== "summary"));
  const read = summary?.replaced;
  const isTrimmed = view.settingsAt(turn.seq).compact && dropped.some(({ reason }) => reason === "over_budget");

  return {
    request,
    isAsWritten: (turn.within?.started.loop ?? view.start.scenario.loop) === "custom",
    sent: inOrderOfRoom([...toolRows(request), ...sent]),
    replaced: read ? unsent.filter(({ key }) => read.has(key)).map((each) => unsentRow(each, read.get(each.key))) : [],
    missing: read ? unsent.filter(({ key }) => !read.has(key)) : unsent,
    failure: isTrimmed ? failedSummaryBefore(view, turn) : undefined,
  };
}

function toolRows({ tools }: ModelRequest): Row[] {
  if (tools.length === 0) return [];

  const tokens = estimateTools(tools);
  return [
    { key: "tools", kind: "toolDefinitions", priority: "pinned", tokens, isSent: true, text: () => pretty(tools) },
  ];
}

/** Its fields are named, not spread, since a summary may stand for thousands of these. */
export function unsentRow({ key, kind, label, priority, tokens, reason }: DroppedSource, read?: Source): Row {
  return {
    key,
    kind,
    label,
    priority,
    tokens,
    isSent: false,
    mark: reason === "hook" ? "droppedByHook" : reason,
    text: read && (() => read.message.content),
  };
}

/** After what is pinned comes a summary, and then the rest by priority, the newest first among equals. */
function inOrderOfRoom(rows: Row[]): Row[] {
  const isFirst = ({ priority, kind }: Row): boolean => priority === "pinned" || kind === "summary";
  const ranked = rows
    .filter((row) => !isFirst(row))
    .reverse()
    .sort((a, b) => Number(b.priority) - Number(a.priority));

  return [...rows.filter(isFirst), ...ranked];
}
