// Tells a run's story on standard error as it happens.

import { SUMMARISE } from "../core/compaction";
import { laneWithin } from "../core/lanes";
import { plainNote, type Note } from "../core/notes";
import type { Plan } from "../core/plan";
import type { RunOptions } from "../engine/run";
import type { EventOf, JournalEvent, LiveUpdate } from "../journal/events";
import { setbacks } from "../views/plan-changes";
import { stateLine } from "../views/state-lines";
import { harmless } from "./terminal";

const LINE_LENGTH = 160;

export function narrator(): Pick<RunOptions, "onEvent" | "onLive"> {
  const write = (text: string): void => void process.stderr.write(harmless(text));
  /** A turn of the main lane streams while it is the only one. Side by side, replies would garble each other. */
  const streamed = new Map<number, number>();
  const asking = new Set<number>();
  const summaries = new Set<number>();

  /** By lane, since a sub-agent may have a plan of its own. */
  const plans = new Map<string, Plan>();

  function onLive(update: LiveUpdate): void {
    const written = streamed.get(update.of);
    if ("progress" in update) return write(`    … ${brief(update.progress)}\n`);
    if (written === undefined || update.draft.content.length <= written) return;

    write((written === 0 ? "model  " : "") + update.draft.content.slice(written));
    streamed.set(update.of, update.draft.content.length);
  }

  function onRequest({ seq, lane, request }: EventOf<"model.requested">): void {
    if (request.purpose === SUMMARISE.purpose) summaries.add(seq);
    if (request.role !== "turn" || lane) return;

    streamed.clear();
    if (asking.add(seq).size === 1) streamed.set(seq, 0);
  }

  function onEvent(event: JournalEvent): void {
    if (event.type === "model.requested") onRequest(event);
    if (event.type === "model.replied" || event.type === "model.failed") asking.delete(event.of);
    if (event.type === "model.replied" && summaries.delete(event.of))
      return say(event, `summary ${brief(event.message.content)}`);

    if ("of" in event && streamed.get(event.of)) {
      streamed.set(event.of, 0);
      write("\n");
      if (event.type === "model.replied") return;
    }

    if (event.type === "note" && event.note.kind === "plan") {
      for (const line of planLines(plans.get(event.lane), event.note.plan)) say(event, line);
      plans.set(event.lane, event.note.plan);
    }

    if (event.type === "agent.started") plans.delete(laneWithin(event.lane, event.name));

    const line = lineFor(event);
    if (line) say(event, line);
    if (event.type === "tool.finished" && event.state)
      say(event, `       ${brief(event.state.map(stateLine).join("; "))}`);
  }

  function say(event: JournalEvent, line: string): void {
    write(`${"lane" in event && event.lane ? `[${event.lane}] ` : ""}${line}\n`);
  }

  return { onEvent, onLive };
}

function planLines(before: Plan | undefined, after: Plan): string[] {
  if (after.version !== before?.version) return [`plan   ${brief(after.steps.map(({ title }) => title).join("; "))}`];

  return setbacks(before, after).map(
    ({ title, status, outcome = "" }) => `step   ${brief(`${title}: ${status}. ${outcome}`)}`,
  );
}

function lineFor(event: JournalEvent): string | undefined {
  switch (event.type) {
    case "model.replied":
      return event.message.content && !event.message.content.startsWith("{")
        ? `model  ${brief(event.message.content)}`
        : undefined;
    case "model.retried":
      return `retry  in ${event.waitMs} ms: ${event.problem.message}`;
    case "tool.called":
      return `tool   ${brief(`${event.call.name} ${event.call.arguments}`)}`;
    case "tool.finished": {
      const { content, isError } = event.message;
      return `  ${isError ? "✕" : "→"}    ${brief(event.details?.kind === "tests" ? (content.split("\n").at(-1) ?? "") : content)}`;
    }
    case "input.queued":
      return `user   ${brief(event.message.content)}`;
    case "user.left":
      return `user   ${event.problem ? "(fails)" : "(leaves)"}`;
    case "hook.ran":
      return event.outcome.problem && `hook   ${event.outcome.problem.message}`;
    case "note":
      return noteLine(event.note);
    default:
      return undefined;
  }
}

function noteLine(note: Note): string | undefined {
  switch (note.kind) {
    case "warning":
      return `warn   ${note.problem.message}`;
    case "refused":
      return `refuse ${note.problems.map(({ message }) => message).join(" ")}`;
    case "code.log":
      // It was printed to be read, so it is shown whole.
      return `log    ${plainNote(note).text.replaceAll("\n", "\n       ")}`;
    case "code.note":
      return `note   ${brief(plainNote(note).text)}`;
    default:
      return undefined;
  }
}

export function brief(text: string): string {
  const line = text
    .slice(0, LINE_LENGTH * 2)
    .replace(/\s+/g, " ")
    .trim();
  return line.length > LINE_LENGTH ? `${line.slice(0, LINE_LENGTH)}…` : line;
}
