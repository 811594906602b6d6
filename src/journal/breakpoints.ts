// Where a live run or a playback pauses.

import { STATUS_OF } from "../core/stop";
import type { JournalEvent } from "./events";

export interface Breakpoints {
  model?: boolean;
  tools?: string[];
  error?: boolean;
  replan?: boolean;
}

export function isError(event: JournalEvent): boolean {
  switch (event.type) {
    case "model.failed":
      return STATUS_OF[event.stop.reason] === "failed";
    case "tool.finished":
      return event.message.isError || (event.details?.kind === "tests" && !event.details.report.ok);
    case "hook.ran":
    case "tool.screened":
      return event.outcome.problem !== undefined;
    case "note":
      return event.note.kind === "refused";
    default:
      return false;
  }
}

export function hitsBreakpoint(event: JournalEvent, { model, tools, error, replan }: Breakpoints): boolean {
  if (event.type === "model.requested") return Boolean(model || (replan && event.request.purpose === "revise"));
  if (event.type === "tool.called") return Boolean(tools?.includes(event.call.name));

  return Boolean(error && isError(event));
}
