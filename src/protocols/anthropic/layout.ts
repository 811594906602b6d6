// Thinking must go back unchanged and in its place. A layout is a reply's blocks with gaps for its text and calls, so
// that the journal holds those once, and an edit of them still reaches the server.

import { asNumber, asText, type JsonObject } from "../../core/json";
import type { AssistantMessage } from "../../core/messages";
import { callBlock, textBlock } from "./blocks";

/** Nothing for a reply of text and calls alone. Thinking that has no signature would be refused. */
export function layoutOf(blocks: JsonObject[]): JsonObject[] | undefined {
  const layout = blocks.filter(({ type, signature }) => type !== "thinking" || signature).map(gapFor);
  return layout.some(({ gap }) => !gap) ? layout : undefined;
}

function gapFor(block: JsonObject): JsonObject {
  if (block.type === "text") return { gap: "text", length: asText(block.text).length };
  return block.type === "tool_use" ? { gap: "call" } : block;
}

/** Whatever has no gap comes last. */
export function filled(layout: JsonObject[], { content, calls }: AssistantMessage): JsonObject[] {
  const waiting = calls.map(callBlock);
  const lastText = layout.findLastIndex(({ gap }) => gap === "text");
  let at = 0;

  const placed = layout.flatMap((place, index) => {
    if (place.gap === "call") return waiting.splice(0, 1);
    if (place.gap !== "text") return [place];

    const start = at;
    at = index === lastText ? content.length : at + (asNumber(place.length) ?? 0);
    return [textBlock(content.slice(start, at))];
  });

  return [...placed, textBlock(content.slice(at)), ...waiting];
}
