// Writes a history as Anthropic wants it: the user and the model take turns, and results open the user's.

import { asObjects, asText, type JsonObject } from "../../core/json";
import type { Message, ToolMessage } from "../../core/messages";
import { opaqueFor, type Wire } from "../wire";
import { textBlock } from "./blocks";
import { filled } from "./layout";

interface Turn {
  role: "user" | "assistant";
  content: JsonObject[];
}

export function turnsOf(messages: Message[], wire: Wire): Turn[] {
  const turns: Turn[] = [];

  for (const message of withSendableIds(messages)) {
    const role = message.role === "assistant" ? "assistant" : "user";
    const content = blocksFor(message, wire).filter((block) => !isBlank(block));
    const last = turns.at(-1);

    if (last?.role === role) last.content.push(...content);
    else if (content.length > 0) turns.push({ role, content });
  }

  return turns.map(({ role, content }) => ({ role, content: resultsFirst(content) }));
}

/** Anthropic refuses these. */
export function isBlank({ type, text }: JsonObject): boolean {
  return type === "text" && !asText(text).trim();
}

export function resultsFirst(blocks: JsonObject[]): JsonObject[] {
  return blocks.toSorted((a, b) => Number(b.type === "tool_result") - Number(a.type === "tool_result"));
}

function blocksFor(message: Message, wire: Wire): JsonObject[] {
  switch (message.role) {
    case "system":
      return [];
    case "user":
      return [textBlock(message.content)];
    case "tool":
      return [resultBlock(message)];
    case "assistant":
      return filled(asObjects(opaqueFor(wire, message).layout), message);
  }
}

/** An error must have some text. */
function resultBlock({ callId, content, isError }: ToolMessage): JsonObject {
  const block = { type: "tool_result", tool_use_id: callId, content };
  return isError ? { ...block, content: content || "Error", is_error: true } : block;
}

/** An id must be plain and unique, which one from a script, a transcript or another server need not be. */
function withSendableIds(messages: Message[]): Message[] {
  const used = new Set<string>();
  let open: { old: string; id: string }[] = [];

  function unusedLike(old: string): string {
    let id = old.replace(/[^\w-]/g, "_") || "call";
    while (used.has(id)) id += `_${used.size}`;

    used.add(id);
    return id;
  }

  return messages.map((message) => {
    if (message.role === "assistant") {
      const renamed = message.calls.map((call) => ({ call, old: call.id, id: unusedLike(call.id) }));
      open = renamed;
      return { ...message, calls: renamed.map(({ call, id }) => ({ ...call, id })) };
    }
    if (message.role !== "tool") return message;

    const answered = open.find(({ old }) => old === message.callId);
    open = open.filter((each) => each !== answered);
    return { ...message, callId: answered?.id ?? message.callId };
  });
}
