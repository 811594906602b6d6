// What a request's summary stands for, and why a run with `compact` trimmed turns all the same.

import { promptKeyOf, SUMMARISE } from "../core/compaction";
import type { Problem } from "../core/problem";
import type { DroppedSource, Source } from "../core/request";
import type { Finding } from "./problems";
import type { RunView } from "./run-view";
import type { TurnView } from "./turns";

export interface SummaryView {
  key: string;
  /** The call that wrote it. */
  call: TurnView;
  /** By key, what it and the summaries that it folded in replaced, as the summariser read it. */
  replaced: Map<string, Source>;
  /** What those sources would cost if they were sent. */
  tokens: number;
  saved: number;
}

/** `dropped` is all that the turn's request leaves out. */
export function summaryIn(view: RunView, turn: TurnView, dropped: DroppedSource[]): SummaryView | undefined {
  const summary = view.requests.at(turn.seq).sources.find(isSummary);
  const call = summary && writerOf(view, summary, latestSummarising(view, turn));
  if (!call) return undefined;

  const read = readBy(view, call);
  const originals = dropped.filter(
    ({ key, kind, reason }) => reason === "summarised" && kind !== "summary" && read.has(key),
  );
  const tokens = originals.reduce((sum, source) => sum + source.tokens, 0);
  const replaced = new Map(originals.map(({ key }) => [key, read.get(key) as Source]));

  return { key: summary.key, call, replaced, tokens, saved: tokens - summary.tokens };
}

/** The warning of the latest try at a summary in the turn's lane, if that try came to nothing. */
export function failedSummaryBefore({ events }: RunView, { seq, lane }: TurnView): Finding | undefined {
  for (const event of events.slice(0, seq).reverse()) {
    if (!("lane" in event) || event.lane !== lane) continue;
    if (event.type === "model.requested" && event.request.purpose === SUMMARISE.purpose) return undefined;
    if (event.type === "note" && event.note.kind === "warning" && leavesTrimming(event.note.problem))
      return { seq: event.seq, problem: event.note.problem };
  }

  return undefined;
}

function leavesTrimming({ code }: Problem): boolean {
  return code.startsWith("summary_") && !["summary_shortened", "summary_outdated"].includes(code);
}

function isSummary({ kind }: Source): boolean {
  return kind === "summary";
}

function latestSummarising({ turns }: RunView, { seq, lane }: TurnView): TurnView | undefined {
  return turns.turns.findLast((each) => each.seq < seq && each.lane === lane && each.purpose === SUMMARISE.purpose);
}

/** Looks back from `call`, past any that failed. */
function writerOf(view: RunView, { key }: Source, call: TurnView | undefined): TurnView | undefined {
  while (call && view.requests.at(call.seq).sources.at(-1)?.key !== promptKeyOf(key)) call = call.previous;
  return call;
}

function readBy(view: RunView, latest: TurnView): Map<string, Source> {
  const read = new Map<string, Source>();

  for (let call: TurnView | undefined = latest; call;) {
    const { sources }: { sources: readonly Source[] } = view.requests.at(call.seq);
    for (const source of sources) read.set(source.key, source);

    const earlier = sources.find(isSummary);
    call = earlier && writerOf(view, earlier, call.previous);
  }

  return read;
}
