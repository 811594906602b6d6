// Tells the model when its tools change in mid-run.

import type { Context } from "../../core/context";
import type { ToolSpec } from "../../core/messages";
import type { Conversation } from "./conversation";
import { textEntry } from "./sources";

export class ToolWatch {
  private known?: readonly ToolSpec[];

  announce(context: Context, conversation: Conversation, tools: readonly ToolSpec[]): void {
    const before = this.known ?? tools;
    this.known = tools;
    if (before === tools) return;

    const added = namesOnlyIn(tools, before);
    const removed = namesOnlyIn(before, tools);
    if (added.length + removed.length === 0) return;

    context.note({ kind: "tools_changed", added, removed });
    const listed = (label: string, names: string[]): string => (names.length ? ` ${label}: ${names.join(", ")}.` : "");
    conversation.addExchange(
      textEntry("notice", `Your tools have changed.${listed("Added", added)}${listed("Removed", removed)}`),
    );
  }
}

function namesOnlyIn(tools: readonly ToolSpec[], others: readonly ToolSpec[]): string[] {
  return tools.map(({ name }) => name).filter((name) => !others.some((other) => other.name === name));
}
