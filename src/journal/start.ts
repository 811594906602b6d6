// Where every journal begins.

import type { EventOf, JournalEvent } from "./events";

export function startOf(events: readonly JournalEvent[]): EventOf<"run.started"> {
  const [first] = events;
  if (first?.type !== "run.started") throw new TypeError("A journal opens with run.started.");

  return first;
}
