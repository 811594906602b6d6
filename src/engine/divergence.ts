// Finds and describes the first place where a replay leaves its journal.

import { sameJson } from "../core/json";
import { ProblemError } from "../core/problem";
import { messageOf, type ModelRequest, type Source } from "../core/request";
import type { JournalEvent } from "../journal/events";
import { problem } from "./problems";

export interface Difference {
  what: string;
  recorded: unknown;
  now: unknown;
}

const SHOWN_BEFORE = 60;
const SHOWN_AFTER = 140;

/** Schemas are not compared. A reply is checked with or without one, and older runs have none. */
export function requestDifference(recorded: ModelRequest, now: ModelRequest): Difference | undefined {
  for (const field of ["purpose", "role", "expects", "sends", "stop", "tools"] as const) {
    if (!sameJson(recorded[field], now[field])) {
      return { what: `the request's ${field}`, recorded: recorded[field], now: now[field] };
    }
  }

  for (let index = 0; index < Math.max(recorded.sources.length, now.sources.length); index += 1) {
    const before = recorded.sources[index];
    const after = now.sources[index];
    if (!readsTheSame(before, after)) {
      const what = `source ${index + 1} of the request (${(before ?? after)?.kind})`;
      return { what, recorded: before && messageOf(before), now: after && messageOf(after) };
    }
  }

  return undefined;
}

function readsTheSame(a: Source | undefined, b: Source | undefined): boolean {
  if (!a || !b) return false;
  if (a.message === b.message && a.wrap?.[0] === b.wrap?.[0] && a.wrap?.[1] === b.wrap?.[1]) return true;

  return sameJson(messageOf(a), messageOf(b));
}

export function divergence(event: JournalEvent, { what, ...sides }: Difference): ProblemError {
  const recorded = JSON.stringify(sides.recorded) ?? "nothing";
  const now = JSON.stringify(sides.now) ?? "nothing";

  let first = 0;
  while (first < recorded.length && recorded[first] === now[first]) first += 1;

  return new ProblemError(
    problem("replay_differs", { seq: event.seq, what, recorded: around(recorded, first), now: around(now, first) }),
  );
}

function around(text: string, index: number): string {
  const start = Math.max(0, index - SHOWN_BEFORE);
  const end = index + SHOWN_AFTER;

  return `${start > 0 ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`;
}
