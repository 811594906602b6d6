// Writes a history as Anthropic wants it: the user and the model take turns, and results open the user's.

import { asObjects, asText, type JsonObject } from "../../core/json";
import type { AssistantMessage, Message, ToolMessage } from "../../core/messages";
import { plainIds, withIdsFrom } from "../call-ids";
import { NUDGE, opaqueFor, sendableCall, type Wire } from "../wire";
import { isThinking, textBlock } from "./blocks";
import { filled } from "./layout";

interface Turn {
  role: "user" | "assistant";
  content: JsonObject[];
}

/** A history that ended with the model would be refused, or carried on. Only a paused reply is meant to be. */
export function turnsOf(messages: Message[], wire: Wire, begun?: AssistantMessage): Turn[] {
  const turns: Turn[] = [];

  function add(message: Message): void {
    const role = message.role === "assistant" ? "assistant" : "user";
    const content = withoutLastThinking(blocksFor(message, wire).filter((block) => !isBlank(block)));
    const last = turns.at(-1);

    if (last?.role === role) last.content.push(...content);
    else if (content.length > 0) turns.push({ role, content });
  }

  withIdsFrom(plainIds(), messages).forEach(add);
  if (turns.at(-1)?.role !== "user") add(NUDGE);
  if (begun) add(begun);

  return turns.map(({ role, content }) => ({ role, content: resultsFirst(content) }));
}

/** A reply that was cut, or said nothing, may end in thinking. No message may. */
function withoutLastThinking(blocks: JsonObject[]): JsonObject[] {
  return blocks.slice(0, blocks.findLastIndex((block) => !isThinking(block)) + 1);
}

/** Anthropic refuses these. */
export function isBlank({ type, text }: JsonObject): boolean {
  return type === "text" && !asText(text).trim();
}

function resultsFirst(blocks: JsonObject[]): JsonObject[] {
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
    case "assistant": {
      const calls = message.calls.map((call) => sendableCall(call, wire));
      return filled(asObjects(opaqueFor(wire, message).layout), { ...message, calls });
    }
  }
}

/** An error must have some text. */
function resultBlock({ callId, content, isError }: ToolMessage): JsonObject {
  const block = { type: "tool_result", tool_use_id: callId, content };
  return isError ? { ...block, content: content || "Error", is_error: true } : block;
}
