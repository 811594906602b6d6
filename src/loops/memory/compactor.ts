// With `compact`, has the model summarise old turns before they would be trimmed. If it cannot, they are trimmed.

import { SUMMARISE } from "../../core/compaction";
import type { Context, ModelOutcome } from "../../core/context";
import { laneWithin } from "../../core/lanes";
import type { Problem } from "../../core/problem";
import { createSource, HISTORY_PRIORITY, type DroppedSource, type Source } from "../../core/request";
import { backlogOf, type Backlog } from "./backlog";
import type { ContextWindow, Fitted, Frame, Measured } from "./context-window";
import type { Conversation } from "./conversation";
import { cutSource } from "./cutting";
import { problem } from "./problems";
import { textEntry } from "./sources";
import { summaryRequest } from "./summary-request";

/** A summary is asked to take the first share of the history's room, and is cut if it takes more than the second. */
const ASKED_SHARE = 1 / 5;
const ALLOWED_SHARE = 1 / 3;
/** However large the room, a summary has to fit in one reply. */
const MOST_WORDS = 600;
const WORDS_A_TOKEN = 0.6;
const LEAST_ROOM = 150;
/** The turns that are trimmed after a failure. Each further failure in a row doubles them. */
const FIRST_PAUSE = 4;

const HEADING = "Summary of your earlier turns, which are no longer shown:\n";

type Failure = `summary_${"failed" | "unscripted" | "empty" | "cut_off" | "no_shorter"}`;

export class Compactor {
  /** The oldest exchange that the latest turn was sent. What trimming has taken is not fetched back for a summary. */
  private start = 0;
  private calls = 0;
  private failuresInARow = 0;
  private turnsToWait = 0;
  private lacksRoom = false;
  /** The first request with a new summary, until the model has replied to one. */
  private debut?: { latestReply: number; dropped: DroppedSource[] };

  constructor(
    private readonly conversation: Conversation,
    private readonly contextWindow: ContextWindow,
    /** Makes a summary's text safe among the loop's other sources. */
    private readonly defuse = (text: string): string => text,
  ) {}

  /** Fits a turn's request. After a cancel it fits one all the same, and the turn's own call then stops the run. */
  async fit(context: Context, frame: Frame): Promise<Fitted & { fresh?: true }> {
    if (this.contextWindow.forgetOutdatedSummary(frame.settings)) {
      warn(context, problem("summary_outdated"));
      this.start = 0;
    }

    const { held, isCancelled } = frame.settings.compact ? await this.compact(context, frame) : NOTHING_DONE;
    const fitted = this.contextWindow.fit(frame, held);
    if (!isCancelled) this.start = this.contextWindow.oldestSent;

    return this.debut ? this.announced(fitted, this.debut) : fitted;
  }

  private async compact(context: Context, frame: Frame): Promise<Done> {
    const isRecorded = context.pastAsksFor(SUMMARISE.purpose) === true;
    if (this.turnsToWait > 0 && --this.turnsToWait > 0 && !isRecorded) return NOTHING_DONE;

    const measured = this.contextWindow.measure(frame);
    const { backlog, held } = backlogOf(this.conversation, this.start, measured, isRecorded);

    return backlog ? this.summarise(context, frame, backlog, measured) : { held };
  }

  private async summarise(context: Context, frame: Frame, backlog: Backlog, measured: Measured): Promise<Done> {
    const { room, summary: earlier } = measured;
    const replaced = backlog.tokens + (earlier?.tokens ?? 0);
    const key = laneWithin(context.lane, `summary:${this.calls + 1}`);
    const words = wordsFor(Math.min(room * ASKED_SHARE, replaced / 2));
    const { request, read } = summaryRequest(frame, { key, words, earlier, old: backlog.old });

    // A recorded past has its summaries where it has them, whatever its texts now measure.
    const hasRoom = this.hasRoom(context, frame, room >= LEAST_ROOM && read.length > 0);
    if (!(context.pastAsksFor(SUMMARISE.purpose) ?? hasRoom)) return NOTHING_DONE;

    this.calls += 1;
    const outcome = await context.model(request);
    if (outcome.stop?.reason === "cancelled") return { isCancelled: true };
    if (outcome.stop || outcome.truncated || !outcome.message.content.trim())
      return this.pause(context, whyNo(outcome));

    const whole = summarySource(key, this.defuse(outcome.message.content.trim()));
    const limit = Math.floor(room * ALLOWED_SHARE);
    const summary = cutSource(whole, limit);
    if (summary.tokens >= replaced) return this.pause(context, "summary_no_shorter");
    if (summary !== whole) warn(context, problem("summary_shortened", { tokens: whole.tokens, limit }));

    this.contextWindow.replace(read, backlog.end, summary, frame.settings);
    this.failuresInARow = 0;
    this.debut = { latestReply: this.conversation.latestReplyIndex, dropped: this.debut?.dropped ?? [] };
    return NOTHING_DONE;
  }

  /** The lack is reported when it begins, and not on every turn. */
  private hasRoom(context: Context, { settings }: Frame, hasRoom: boolean): boolean {
    if (!hasRoom && !this.lacksRoom)
      warn(context, problem("summary_no_room", { budget: settings.limits.contextTokens }));
    this.lacksRoom = !hasRoom;

    return hasRoom;
  }

  private pause(context: Context, failure: Failure): Done {
    this.turnsToWait = FIRST_PAUSE * 2 ** this.failuresInARow++;
    warn(context, problem(failure, { turns: this.turnsToWait }));

    return NOTHING_DONE;
  }

  /** A budget or a cancel may keep a request out of the journal, so its news is repeated until one has had a reply. */
  private announced(fitted: Fitted, debut: NonNullable<Compactor["debut"]>): Fitted & { fresh?: true } {
    if (debut.latestReply !== this.conversation.latestReplyIndex) {
      this.debut = undefined;
      return fitted;
    }

    const dropped = new Map([...debut.dropped, ...fitted.dropped].map((each) => [each.key, each]));
    for (const { key } of fitted.sources) dropped.delete(key);

    debut.dropped = [...dropped.values()];
    return { ...fitted, dropped: debut.dropped, fresh: true };
  }
}

interface Done {
  held?: number;
  isCancelled?: boolean;
}

const NOTHING_DONE: Done = {};

/** A summary that was cut off lacks its end, and would replace an earlier one that is whole. */
function whyNo(outcome: ModelOutcome): Failure {
  if (!outcome.stop) return outcome.truncated ? "summary_cut_off" : "summary_empty";
  return outcome.stop.reason === "model_error" ? "summary_failed" : "summary_unscripted";
}

function wordsFor(tokens: number): number {
  return Math.min(MOST_WORDS, Math.ceil((tokens * WORDS_A_TOKEN) / 10) * 10);
}

function summarySource(key: string, text: string): Source {
  return createSource({ key, priority: HISTORY_PRIORITY, wrap: [HEADING, "\n"], ...textEntry("summary", text) });
}

function warn(context: Context, cause: Problem): void {
  context.note({ kind: "warning", problem: cause });
}
