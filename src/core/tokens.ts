// Estimates token counts without a vocabulary, by cutting text roughly where byte-pair tokenisers do.

import type { Message, ToolSpec } from "./messages";

/** A word or a hump of a camel-case name, a short number, one or two symbols, a gap, or any other character. */
const PIECE = /[A-Z]?[a-z]{1,9}|[A-Z]{1,4}|\d{1,3}|[!-/:-@[-`{-~]{1,2}\n?|\s{2,}|\n|[^\s]/gu;
const FIRST_CJK = 0x2e80;
const FIRST_NON_ASCII = 0x80;

/** What a chat template spends on a message's role and delimiters. */
const MESSAGE_OVERHEAD = 4;

export function estimateTokens(text: string): number {
  if (!text) return 0;

  let tokens = 0;
  for (const piece of text.match(PIECE) ?? []) tokens += weightOf(piece.charCodeAt(0));

  return Math.ceil(tokens);
}

function weightOf(code: number): number {
  if (code < FIRST_NON_ASCII) return 1;
  return code < FIRST_CJK ? 0.35 : 0.75;
}

export function estimateMessage(message: Message): number {
  const calls = message.role === "assistant" ? message.calls : [];
  const written = calls.reduce((sum, call) => sum + estimateTokens(`${call.name} ${call.arguments}`), 0);

  return MESSAGE_OVERHEAD + estimateTokens(message.content) + written;
}

const toolEstimates = new WeakMap<readonly ToolSpec[], number>();

export function estimateTools(tools: readonly ToolSpec[]): number {
  if (tools.length === 0) return 0;

  const tokens = toolEstimates.get(tools) ?? estimateTokens(JSON.stringify(tools));
  toolEstimates.set(tools, tokens);

  return tokens;
}
