// Whose turn it is to speak once a run has stopped. It is read from the journal, so it holds after a resume or a fork.

import type { UserEntry } from "../core/scenario";
import { isCompleted } from "../core/stop";
import { fillText } from "../core/variables";
import type { EventOf, JournalEvent } from "../journal/events";
import type { RunView } from "./run-view";

const DEFAULT_TURNS = 4;

export interface Simulation {
  /** Its place in the scenario's `user` list. */
  entry: number;
  persona: string;
}

/** The place of the first `continue` or `simulate` entry that has more to say, or -1. */
export function nextSpeaker(entries: readonly UserEntry[], events: readonly JournalEvent[]): number {
  const sent = new Map<number | undefined, number>();

  for (const event of events) {
    if (event.type === "run.adopted") for (let entry = 0; entry < event.said; entry += 1) sent.set(entry, Infinity);
    if (event.type === "input.queued") sent.set(event.entry, (sent.get(event.entry) ?? 0) + 1);
    if (event.type === "user.left" && !event.problem) sent.set(event.entry, Infinity);
  }

  return entries.findIndex((entry, at) => (sent.get(at) ?? 0) < messagesOf(entry));
}

function messagesOf({ simulate, turns = DEFAULT_TURNS, continue: sequel }: UserEntry): number {
  if (simulate !== undefined) return turns;
  return sequel === undefined ? 0 : 1;
}

/** A simulated user speaks only after a run has completed. It has nothing to say to an error. */
export function dueSimulation(view: RunView): Simulation | undefined {
  const { user = [], vars } = view.scenarioAt(view.last);
  if (user.length === 0 || !view.latestStop || !isCompleted(view.latestStop.stop)) return undefined;

  const entry = nextSpeaker(user, view.events);
  const persona = user[entry]?.simulate;
  return persona === undefined ? undefined : { entry, persona: fillText(persona, vars) };
}

/** How the simulated user's model failed at the latest stop, if it did. */
export function failureOfUser(events: readonly JournalEvent[]): EventOf<"user.left"> | undefined {
  const latest = events.findLast(({ type }) => type === "user.left" || type === "run.stopped");
  return latest?.type === "user.left" && latest.problem ? latest : undefined;
}
