// Checks a journal that comes from outside, so that no panel meets an event that it cannot show.

import { laneWithin } from "../core/lanes";
import { eventSchema, type JournalEvent } from "./events";
import type { SourcePart } from "./request-log";
import { handoverOf } from "./start";

/** The first event that has the wrong shape or cannot stand where it does. */
export function firstFlawIn(values: readonly unknown[]): { seq: number; reason: string } | undefined {
  const events = (values.length > 0 ? values : [{}]) as JournalEvent[];

  for (const [seq, event] of events.entries()) {
    const issue = eventSchema.safeParse(event).error?.issues[0];
    const reason = issue ? `${issue.path.join(".")}: ${issue.message}` : misplacement(event, seq, events);
    if (reason) return { seq, reason };
  }

  return undefined;
}

function misplacement(event: JournalEvent, seq: number, events: JournalEvent[]): string | undefined {
  if (event.seq !== seq) return "an event is missing or out of order.";
  if ((event.type === "run.started") !== (seq === 0)) return "a run starts once, at its first event.";
  if (event.type === "run.adopted" && handoverOf(events) !== event) return "only an import is adopted, and only once.";
  if ("of" in event && event.of >= seq) return "it follows an event that has not happened.";

  const isWithin = (lane: string, parent: string): boolean =>
    lane !== parent && lane.startsWith(laneWithin(parent, ""));
  if (event.type === "wave.started" && !event.lanes.every((lane) => isWithin(lane, event.lane)))
    return "its lanes are not within its own.";

  const holdsMessage = (holder: number): boolean => holder < seq && "message" in (events[holder] ?? {});
  return messagesNamedBy(event).every(holdsMessage) ? undefined : "it points at no message.";
}

/** The numbers of the events whose messages it points at. */
function messagesNamedBy(event: JournalEvent): number[] {
  const holdersOf = (parts: SourcePart[]): number[] =>
    parts.flatMap((part) => (!Array.isArray(part) && typeof part.message === "number" ? part.message : []));

  if (event.type === "model.requested") return holdersOf(event.request.parts);
  if (event.type === "run.adopted") return holdersOf(event.history);
  return event.type === "turn.started" ? event.inputs : [];
}
