// What Anthropic refuses in the form of a request.

import { asObjects, asText, isObject, type JsonObject } from "../../core/json";
import { blocksOf } from "./blocks";
import { isBlank } from "./turns";

export function faultIn({ messages, max_tokens: maxTokens }: JsonObject): string | undefined {
  if (asObjects(messages).length === 0) return "Send messages.";
  if (typeof maxTokens !== "number") return "Send max_tokens.";

  for (const [index, { content }] of asObjects(messages).entries()) {
    const fault = faultAmong(blocksOf(content));
    if (fault) return `messages.${index}: ${fault}`;
  }

  return undefined;
}

function isResult(block: JsonObject | undefined): boolean {
  return block?.type === "tool_result";
}

function faultAmong(blocks: JsonObject[]): string | undefined {
  const calls = blocks.filter(({ type }) => type === "tool_use");

  if (blocks.some(isBlank)) return "A text block must hold more than white space.";
  if (blocks.some(({ type, signature }) => type === "thinking" && !signature)) return "Thinking needs its signature.";
  if (blocks.some((block, at) => at > 0 && isResult(block) && !isResult(blocks[at - 1])))
    return "Results must come before other blocks.";
  if (calls.some(({ input }) => !isObject(input))) return "A call's input must be an object.";
  if (calls.some(({ id }) => !/^[\w-]+$/.test(asText(id))))
    return "A call's id may hold only letters, digits, _ and -.";

  return undefined;
}
