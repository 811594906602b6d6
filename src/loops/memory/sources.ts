// Makes the sources that every loop sends.

import type { AssistantMessage, ToolMessage } from "../../core/messages";
import { createSource, type Source } from "../../core/request";

/** A source of the history, which gets its key and priority from the conversation. */
export interface Entry extends Omit<Source, "key" | "priority" | "tokens"> {
  /** An extra that holds this result's text too, so that it outlasts the history. */
  movedTo?: Pick<Source, "key" | "kind">;
}

export function replyEntry(message: AssistantMessage): Entry {
  return { kind: "reply", message };
}

export function resultEntry(message: ToolMessage): Entry {
  return { kind: "result", label: message.name, message };
}

export function textEntry(kind: Entry["kind"], content: string): Entry {
  return { kind, message: { role: "user", content } };
}

export function pinnedSources(system: string, task: string): Source[] {
  const instructions = system ? [pinnedSource("instructions", { role: "system", content: system })] : [];
  return [...instructions, pinnedSource("task", { role: "user", content: task })];
}

/** Pinned text is the same turn after turn, and estimating it again would be most of a turn's cost. */
const lastPinned = new Map<string, Source>();

function pinnedSource(kind: "instructions" | "task", message: Source["message"]): Source {
  const last = lastPinned.get(kind);
  const source =
    last?.message.content === message.content ? last : createSource({ key: kind, kind, priority: "pinned", message });
  lastPinned.set(kind, source);

  return source;
}
