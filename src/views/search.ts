// Finds text anywhere in a run.

import type { JournalEvent } from "../core/events";
import type { RunView } from "./run-view";

export function searchRun({ moments }: RunView, query: string): JournalEvent[] {
  const wanted = query.trim().toLowerCase();
  return wanted ? moments.filter((event) => textOf(event).toLowerCase().includes(wanted)) : [];
}

function textOf(event: JournalEvent): string {
  if (event.type === "model.replied") return `${event.message.reasoning ?? ""}\n${event.message.content}`;
  if ("message" in event) return event.message.content;
  if (event.type === "run.started") return event.scenario.task;
  if (event.type === "tool.called") return `${event.call.name} ${event.call.arguments}`;
  if (event.type === "model.failed") return event.stop.problem?.message ?? "";
  if (event.type === "note" && event.note.kind === "refused")
    return event.note.problems.map(({ message }) => message).join(" ");

  return event.type === "note" && event.note.kind === "extra" ? event.note.text : "";
}
