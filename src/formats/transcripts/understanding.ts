// Counts the messages and calls that no reader understood, so that a file is never misread in silence.

import { ProblemError, type Problem } from "../../core/problem";
import { UNNAMED, type Conversation, type Entry } from "../../protocols/conversation";
import { problem } from "../problems";
import { isSpoken } from "./transcript";

const MOST_KINDS = 5;
const LONGEST_KIND = 40;

/** Refuses a file of which nothing else was understood. */
export function unreadWarnings(conversations: Conversation[]): Problem[] {
  const entries = conversations.flatMap((each) => each.entries);
  const unread = unreadIn(entries);
  if (unread && !entries.some(isSpoken)) throw new ProblemError(problem("transcript_not_understood", unread));

  return unread ? [problem("transcript_unread", unread)] : [];
}

export function unreadIn(entries: Entry[]): { count: number; kinds: string } | undefined {
  const found = entries.flatMap(unreadOf);
  if (found.length === 0) return undefined;

  const kinds = [...new Set(found.map(({ kind }) => kind.slice(0, LONGEST_KIND)))];
  return {
    count: found.reduce((sum, { count }) => sum + count, 0),
    kinds: [...kinds.slice(0, MOST_KINDS), ...(kinds.length > MOST_KINDS ? ["…"] : [])].join(", "),
  };
}

function unreadOf(entry: Entry): { kind: string; count: number }[] {
  if (entry.kind === "extra") return entry.unread ? [{ kind: entry.label, count: entry.unread }] : [];
  if (entry.kind !== "reply") return [];

  return entry.calls.filter(({ name }) => name === UNNAMED).map(({ name }) => ({ kind: name, count: 1 }));
}
