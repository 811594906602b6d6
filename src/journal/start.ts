// Where every journal begins.

import type { EventOf, JournalEvent } from "./events";

export function startOf(events: readonly JournalEvent[]): EventOf<"run.started"> {
  const [first] = events;
  if (first?.type !== "run.started") throw new TypeError("A journal opens with run.started.");

  return first;
}

/** The event that gave the run to a loop. An import has only its start until a fork adopts it. */
export function handoverOf(events: readonly JournalEvent[]): EventOf<"run.started" | "run.adopted"> {
  const start = startOf(events);
  return (start.imported && events.find((event) => event.type === "run.adopted")) ?? start;
}

/** Whether all of it is another agent's work, which no loop here can go on with. */
export function isImport(events: readonly JournalEvent[]): boolean {
  const handover = handoverOf(events);
  return handover.type === "run.started" && handover.imported !== undefined;
}
