// Decides whether a history has outgrown its room, and which of its exchanges a summary should then replace.

import { tokensOf } from "../../core/request";
import type { Measured } from "./context-window";
import type { Conversation, Exchange } from "./conversation";

/** The newest exchanges stay as they are, up to this share of the room. With the summary they fill about half of it. */
const KEPT_SHARE = 1 / 4;
/** Less than this share is not worth a call. */
const WORTHWHILE_SHARE = 1 / 8;

export interface Backlog {
  /** By index, oldest first. The user's latest message is among them if it is that old, though it is still sent. */
  old: Map<number, Exchange>;
  /** The index of the first exchange that stays. */
  end: number;
  /** What replacing them would free. */
  tokens: number;
}

/** `held` is the room that a few old turns need, when what does not fit is the latest exchange and not they. */
type Verdict = { backlog?: Backlog; held?: number };

/**
 * Only exchanges from `start` on count. Those before it have been summarised or trimmed already.
 * With `isForced` there is a backlog, however well the history fits.
 */
export function backlogOf(conversation: Conversation, start: number, measured: Measured, isForced: boolean): Verdict {
  const { room, summary, uncut } = measured;
  const essentials = conversation.essentials();
  const needed = tokensOf(essentials.flatMap(uncut));
  const sizeOf = (index: number): number => (essentials.includes(index) ? 0 : tokensOf(uncut(index)));

  const indexes = Array.from({ length: conversation.latestReplyIndex - start }, (_, at) => start + at);
  const older = indexes.reduce((sum, index) => sum + sizeOf(index), 0);
  if (!isForced && (summary?.tokens ?? 0) + older + needed <= room) return {};

  let end = conversation.latestReplyIndex;
  let kept = 0;
  while (end > start && needed + kept + sizeOf(end - 1) <= room * KEPT_SHARE) kept += sizeOf(--end);

  const tokens = older - kept;
  if (!isForced && tokens <= Math.max(0, room * WORTHWHILE_SHARE)) return { held: older };

  const old = [...essentials.filter((index) => index < start), ...indexes.slice(0, end - start)];
  return { backlog: { old: new Map(old.map((index) => [index, uncut(index)])), end, tokens } };
}
