// What every importer makes of its format: conversations, as plain lists of entries.

import { asNumber, type Json } from "../../core/json";
import type { Problem } from "../../core/problem";
import type { Conversation, Entry, ReplyEntry } from "../../protocols/conversation";
import type { Protocol } from "../../protocols/protocol";

export interface Transcript {
  format: string;
  conversations: Conversation[];
  warnings: Problem[];
}

/** As much of a protocol as it takes to read a record of it. */
export type Api = Pick<Protocol, "path" | "read" | "transcript"> & Partial<Pick<Protocol, "server">>;

export interface Importer {
  name: string;
  /** Gets every JSON value of the file. Returns nothing if they are not of its format. */
  read(values: Json[], warn: Warn): Conversation[] | undefined;
}

/** Tells the user of something that was left out. A message or call that is kept as `unread` is counted without it. */
export type Warn = (problem: Problem) => void;

export function timeOf(value: unknown): number | undefined {
  return asNumber(typeof value === "string" ? Date.parse(value) : value);
}

export function isSpoken({ kind }: Entry): boolean {
  return kind !== "extra" && kind !== "system";
}

export function isReply(entry: Entry): entry is ReplyEntry {
  return entry.kind === "reply";
}

/** For figures that are listed apart from the replies. Unless each reply has one, nothing says whose they are. */
export function withFigures(entries: Entry[], figures: Partial<ReplyEntry>[]): Entry[] {
  const replies = entries.filter(isReply);
  if (replies.length === figures.length) replies.forEach((reply, index) => Object.assign(reply, figures[index]));

  return entries;
}
